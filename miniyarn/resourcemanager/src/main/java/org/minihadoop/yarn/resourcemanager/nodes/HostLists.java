package org.minihadoop.yarn.resourcemanager.nodes;

import java.io.IOException;
import java.nio.file.Files;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.minihadoop.common.settings.Settings;
import org.minihadoop.yarn.protocol.NodeId;

/**
 * Which nodes may be in the cluster. An entry is a host, or a host and port where a host runs several nodes.
 *
 * @param included empty lets in every node that is not excluded
 */
public record HostLists(Set<String> included, Set<String> excluded) {
    public static final HostLists OPEN = new HostLists(Set.of(), Set.of());

    static final String INCLUDE_KEY = "yarn.resourcemanager.nodes.include-path";
    static final String EXCLUDE_KEY = "yarn.resourcemanager.nodes.exclude-path";

    public static HostLists read(Settings settings) throws IOException {
        return new HostLists(entries(settings, INCLUDE_KEY), entries(settings, EXCLUDE_KEY));
    }

    boolean allows(NodeId node) {
        return (included.isEmpty() || lists(included, node)) && !lists(excluded, node);
    }

    private static boolean lists(Set<String> entries, NodeId node) {
        return entries.contains(node.host()) || entries.contains(node.toString());
    }

    private static Set<String> entries(Settings settings, String key) throws IOException {
        if (settings.optional(key).isEmpty()) {
            return Set.of();
        }
        Set<String> entries = new HashSet<>();
        for (String line : Files.readAllLines(settings.path(key, ""))) {
            entries.addAll(
                    List.of(line.replace('\uFEFF', ' ').replaceFirst("#.*", "").split("\\s+", -1)));
        }
        entries.remove("");
        return entries;
    }
}
