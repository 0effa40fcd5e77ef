package org.minihadoop.common.lookup;

import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.minihadoop.common.settings.Settings;

/** Finds a user's groups: those that the settings give, or else those that the operating system does. */
public final class Groups {
    private static final String OVERRIDES_KEY = "hadoop.user.group.static.mapping.overrides";

    private final Map<String, List<String>> overrides = new HashMap<>();

    private Groups(Settings settings) {
        for (String entry : settings.string(OVERRIDES_KEY, "").split(";", -1)) {
            String[] userAndGroups = entry.split("=", -1);
            if (userAndGroups.length == 2) {
                overrides.put(userAndGroups[0].strip(), Programs.split(userAndGroups[1].replace(',', ' ')));
            } else if (!entry.isBlank()) {
                throw settings.invalid(OVERRIDES_KEY, "of the form ann=staff,admins;bob=staff");
            }
        }
    }

    public static Groups from(Settings settings) {
        return new Groups(settings);
    }

    /** The primary group first; none for a user whom the system does not know. It may run a program, and so wait. */
    public List<String> of(String user) throws IOException {
        List<String> given = overrides.get(user);
        return given != null ? given : Programs.words("id", "-Gn", "--", user).orElse(List.of());
    }
}
