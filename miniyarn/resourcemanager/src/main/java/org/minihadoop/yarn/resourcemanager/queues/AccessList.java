package org.minihadoop.yarn.resourcemanager.queues;

import java.util.Collections;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Who may do something, in Hadoop's notation: {@code *}, or users and then groups, as in {@code ann,bob staff}. */
public record AccessList(boolean isEveryone, Set<String> users, Set<String> groups) {
    public static final AccessList EVERYONE = new AccessList(true, Set.of(), Set.of());
    public static final AccessList NOBODY = new AccessList(false, Set.of(), Set.of());

    public static AccessList parse(String text) {
        if (text.strip().equals("*")) {
            return EVERYONE;
        }
        String[] parts = text.split(" ", 2);
        return new AccessList(false, names(parts[0]), parts.length > 1 ? names(parts[1]) : Set.of());
    }

    public boolean admits(User user) {
        return isEveryone || users.contains(user.name()) || !Collections.disjoint(groups, user.groups());
    }

    /** Those who are on either list. */
    AccessList or(AccessList other) {
        return new AccessList(isEveryone || other.isEveryone, union(users, other.users), union(groups, other.groups));
    }

    private static Set<String> union(Set<String> first, Set<String> second) {
        return Stream.concat(first.stream(), second.stream()).collect(Collectors.toUnmodifiableSet());
    }

    private static Set<String> names(String list) {
        return Stream.of(list.split(",", -1))
                .map(String::strip)
                .filter(name -> !name.isEmpty())
                .collect(Collectors.toUnmodifiableSet());
    }
}
