package org.minihadoop.yarn.protocol;

import java.util.Set;

/**
 * What a user says about an application.
 *
 * @param priority within its queue; higher numbers are served first
 */
public record Description(String name, String type, String queue, int priority, Set<String> tags) {
    public static final String DEFAULT_QUEUE = "default";

    public static Description of(String name, String type) {
        return new Description(name, type, DEFAULT_QUEUE, 0, Set.of());
    }

    public Description inQueue(String otherQueue) {
        return new Description(name, type, otherQueue, priority, tags);
    }

    public Description withPriority(int otherPriority) {
        return new Description(name, type, queue, otherPriority, tags);
    }
}
