package org.minihadoop.yarn.resourcemanager;

import java.util.HashMap;
import java.util.Map;
import org.minihadoop.common.settings.Settings;

/** Settings from lines such as {@code root.queues=a,b}; the keys of the site files are taken as they are. */
public final class QueueSettings {
    private QueueSettings() {}

    public static Settings of(String... lines) {
        Map<String, String> values = new HashMap<>();
        for (String line : lines) {
            String[] keyAndValue = line.split("=", 2);
            values.put(
                    (line.matches("(yarn|net|hadoop)\\..*") ? "" : "yarn.scheduler.capacity.") + keyAndValue[0],
                    keyAndValue[1]);
        }
        return Settings.of(values);
    }
}
