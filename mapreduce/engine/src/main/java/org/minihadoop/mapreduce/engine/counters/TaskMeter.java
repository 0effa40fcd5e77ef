package org.minihadoop.mapreduce.engine.counters;

import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import org.minihadoop.common.error.BadInputException;

/** The live counters, progress and status of one task attempt. The task writes them, and any thread may read them. */
public final class TaskMeter {
    private static final String FILE_SYSTEM_GROUP = "org.apache.hadoop.mapreduce.FileSystemCounter";
    private static final int MOST_COUNTERS = 1000;
    private static final int LONGEST_NAME = 256;
    private static final int LONGEST_STATUS = 1024;

    private final Map<String, Map<String, Tally>> groups = new ConcurrentHashMap<>();
    private final Tally unlistedWork = new Tally();
    private int counterCount;
    private volatile float fraction;
    private volatile String status = "";
    private final AtomicLong signsOfLife = new AtomicLong();

    public Tally counter(TaskCounter counter) {
        return counter(counter.group(), counter.name());
    }

    /** Such as {@code HDFS_BYTES_READ}. */
    public Tally fileSystemCounter(String scheme, TaskCounter counter) {
        return counter(FILE_SYSTEM_GROUP, scheme.toUpperCase(Locale.ROOT) + "_" + counter.name());
    }

    public Tally counter(String group, String name) {
        Map<String, Tally> counters = groups.get(group);
        Tally tally = counters == null ? null : counters.get(name);
        return tally == null ? add(group, name) : tally;
    }

    public Counters counters() {
        Map<String, Map<String, Long>> snapshot = new HashMap<>();
        for (Map.Entry<String, Map<String, Tally>> group : groups.entrySet()) {
            Map<String, Long> values = new HashMap<>();
            for (Map.Entry<String, Tally> counter : group.getValue().entrySet()) {
                values.put(counter.getKey(), counter.getValue().value());
            }
            snapshot.put(group.getKey(), values);
        }
        return Counters.of(snapshot);
    }

    /** From 0 to 1. */
    public float fraction() {
        return fraction;
    }

    public void advanceTo(double newFraction) {
        fraction = (float) Math.min(1, newFraction);
        showLife();
    }

    public String status() {
        return status;
    }

    public void status(String message) {
        status = message.length() > LONGEST_STATUS ? message.substring(0, LONGEST_STATUS) : message;
        showLife();
    }

    /** A count that is no counter, but shows life at no more cost than one. */
    public Tally unlistedWork() {
        return unlistedWork;
    }

    /** For work that moves no counter. */
    public void showLife() {
        signsOfLife.incrementAndGet();
    }

    /** A number that changes whenever the task does anything, and stays the same while it is hung. */
    public long activity() {
        long sum = signsOfLife.get() + unlistedWork.value();
        for (Map<String, Tally> counters : groups.values()) {
            for (Tally tally : counters.values()) {
                sum += tally.value();
            }
        }
        return sum;
    }

    private synchronized Tally add(String group, String name) {
        if (group.length() > LONGEST_NAME || name.length() > LONGEST_NAME) {
            throw new BadInputException("A counter's group and name may each have " + LONGEST_NAME + " characters.");
        }
        groups.putIfAbsent(group, new ConcurrentHashMap<>());
        Tally tally = new Tally();
        Tally earlier = Objects.requireNonNull(groups.get(group)).putIfAbsent(name, tally);
        if (earlier == null && ++counterCount > MOST_COUNTERS) {
            throw new BadInputException("A task may have " + MOST_COUNTERS + " counters, and " + group + "/" + name
                    + " is one more. Emit records to count things that are this many.");
        }
        return earlier == null ? tally : earlier;
    }
}
