package org.minihadoop.common.lookup;

import java.io.IOException;
import java.nio.file.Files;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.Set;
import org.minihadoop.common.settings.Settings;

/**
 * Hadoop's include and exclude files. An entry is a host, or a host and port where a host runs several nodes.
 *
 * @param included empty lets in every node
 */
public record HostLists(Set<String> included, Set<String> excluded) {
    public static final HostLists OPEN = new HostLists(Set.of(), Set.of());

    public static HostLists read(Settings settings, String includeKey, String excludeKey) throws IOException {
        return new HostLists(entries(settings, includeKey), entries(settings, excludeKey));
    }

    /** {@code names} are all that one node may be called. */
    public boolean includes(Collection<String> names) {
        return included.isEmpty() || !Collections.disjoint(included, names);
    }

    public boolean excludes(Collection<String> names) {
        return !Collections.disjoint(excluded, names);
    }

    private static Set<String> entries(Settings settings, String key) throws IOException {
        Set<String> entries = new HashSet<>();
        if (settings.optional(key).isPresent()) {
            for (String line : Files.readAllLines(settings.path(key, ""))) {
                entries.addAll(Programs.split(line.replaceFirst("#.*", "")));
            }
        }
        return entries;
    }
}
