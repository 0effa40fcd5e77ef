package org.minihadoop.yarn.protocol;

import java.util.Set;

/** Which applications to list. An empty set lets all through; types and tags are matched without regard to case. */
public record ApplicationFilter(Set<ApplicationState> states, Set<String> types, Set<String> tags) {
    public static final ApplicationFilter ALL = new ApplicationFilter(Set.of(), Set.of(), Set.of());

    public boolean accepts(ApplicationReport report) {
        Description description = report.description();
        return (states.isEmpty() || states.contains(report.state()))
                && (types.isEmpty() || has(types, description.type()))
                && (tags.isEmpty() || description.tags().stream().anyMatch(tag -> has(tags, tag)));
    }

    private static boolean has(Set<String> words, String word) {
        return words.stream().anyMatch(word::equalsIgnoreCase);
    }
}
