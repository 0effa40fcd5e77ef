package org.minihadoop.mapreduce.engine.counters;

import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The values of counters at one moment, by group and then by name. */
public final class Counters {
    public static final Counters EMPTY = new Counters(Map.of());

    private final Map<String, Map<String, Long>> groups;

    private Counters(Map<String, Map<String, Long>> groups) {
        this.groups = groups;
    }

    public static Counters of(Map<String, ? extends Map<String, Long>> groups) {
        return EMPTY.adding(groups);
    }

    public Map<String, Map<String, Long>> groups() {
        return groups;
    }

    /** Zero for a counter that is not here. */
    public long value(String group, String name) {
        return groups.getOrDefault(group, Map.of()).getOrDefault(name, 0L);
    }

    public long value(TaskCounter counter) {
        return value(counter.group(), counter.name());
    }

    public Counters plus(Counters other) {
        return adding(other.groups);
    }

    private Counters adding(Map<String, ? extends Map<String, Long>> more) {
        Map<String, Map<String, Long>> sum = new TreeMap<>(groups);
        for (Map.Entry<String, ? extends Map<String, Long>> group : more.entrySet()) {
            Map<String, Long> values = new TreeMap<>(sum.getOrDefault(group.getKey(), Map.of()));
            for (Map.Entry<String, Long> counter : group.getValue().entrySet()) {
                values.put(counter.getKey(), values.getOrDefault(counter.getKey(), 0L) + counter.getValue());
            }
            sum.put(group.getKey(), Collections.unmodifiableMap(values));
        }
        return new Counters(Collections.unmodifiableMap(sum));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Counters that && groups.equals(that.groups);
    }

    @Override
    public int hashCode() {
        return groups.hashCode();
    }

    @Override
    public String toString() {
        return groups.toString();
    }
}
