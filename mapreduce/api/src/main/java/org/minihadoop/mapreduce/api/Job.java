package org.minihadoop.mapreduce.api;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The start of a job's definition.
 *
 * <pre>{@code
 * Job.named("word count")
 *         .map(Input.lines(args[0]), Text.class, Long.class, (line, out) -> {
 *             for (Text word : line.words()) {
 *                 out.emit(word, 1L);
 *             }
 *         })
 *         .combine(Reducer.sum())
 *         .reduce(Output.text(args[1]), Reducer.sum())
 *         .run();
 * }</pre>
 */
public final class Job {
    private final String name;
    private final Map<String, String> settings = new HashMap<>();
    private final List<String> sideFiles = new ArrayList<>();

    private Job(String name) {
        this.name = name;
    }

    public static Job named(String name) {
        return new Job(name);
    }

    /** Sets a setting for this job, over the configuration files and {@code -D} options. */
    public Job set(String key, String value) {
        settings.put(key, value);
        return this;
    }

    /** Adds a file that every task may read with {@link Context#openSideFile}. */
    public Job sideFile(String path) {
        sideFiles.add(path);
        return this;
    }

    /**
     * Says how input becomes keys and values. Their types may be {@link Text}, {@link Bytes}, {@code String},
     * {@code byte[]}, {@link Nothing}, boxed numbers, booleans, characters, enums, and Java records made of those, of
     * primitives and of lists. Keys sort by value, text by its bytes, and records by each component in turn.
     */
    public <R, K, V> MappedJob<K, V> map(Input<R> input, Class<K> keyType, Class<V> valueType, Mapper<R, K, V> mapper) {
        return new MappedJob<>(this, keyType, valueType).alsoMap(input, mapper);
    }

    <K, V> JobPlan plan(JobPlan.Steps<K, V> steps) {
        return new JobPlan(name, Map.copyOf(settings), List.copyOf(sideFiles), steps);
    }
}
