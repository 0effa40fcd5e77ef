package org.minihadoop.yarn.resourcemanager.scheduler;

import java.util.NavigableMap;
import java.util.TreeMap;
import org.minihadoop.yarn.protocol.Resource;

/** The sizes that are waited for, so that a cluster with no room for even the smallest costs nothing to schedule. */
final class Backlog {
    private final NavigableMap<Long, Integer> asksByMegabytes = new TreeMap<>();

    void add(Resource size) {
        asksByMegabytes.merge(size.memoryMegabytes(), 1, Integer::sum);
    }

    void remove(Resource size) {
        asksByMegabytes.computeIfPresent(size.memoryMegabytes(), (megabytes, asks) -> asks > 1 ? asks - 1 : null);
    }

    long smallestMegabytes() {
        return asksByMegabytes.isEmpty() ? Long.MAX_VALUE : asksByMegabytes.firstKey();
    }
}
