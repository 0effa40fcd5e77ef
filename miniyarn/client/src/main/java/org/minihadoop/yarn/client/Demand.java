package org.minihadoop.yarn.client;

import java.util.Map;
import org.minihadoop.yarn.protocol.Resource;

/**
 * How many more containers of one kind a master wants. The priority names the kind, and comes back in each grant.
 *
 * @param priority lower numbers are served first
 * @param places how many of them would best be on each host, or on each rack (a name that starts with a slash)
 */
public record Demand(int priority, Resource resources, int count, Map<String, Integer> places) {
    public static Demand anywhere(int priority, Resource resources, int count) {
        return new Demand(priority, resources, count, Map.of());
    }
}
