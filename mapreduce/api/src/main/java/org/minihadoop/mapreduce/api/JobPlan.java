package org.minihadoop.mapreduce.api;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A job that is ready to {@link #run}. Its components are for the engine. */
public record JobPlan(String name, Map<String, String> settings, List<String> sideFiles, Steps<?, ?> steps) {
    /**
     * Runs the job and waits for it. To chain jobs, run one after another.
     *
     * @throws IOException if the job is refused, fails or is killed
     */
    public JobResult run() throws IOException {
        return Engine.current().run(this);
    }

    /** What travels to the workers. A job with no reducer is map-only. */
    public record Steps<K, V>(
            List<Source<?, K, V>> sources,
            Shuffle<K, V> shuffle,
            @Nullable Reducer<K, V, ?, ?> reducer,
            Output<?, ?> output) {}

    public record Source<R, K, V>(Input<R> input, Mapper<R, K, V> mapper) {}

    /** What happens between mappers and reducers, as {@link MappedJob} describes it. */
    public record Shuffle<K, V>(
            Class<K> keyType,
            Class<V> valueType,
            @Nullable Reducer<K, V, K, V> combiner,
            @Nullable Partitioner<K> partitioner,
            boolean isTotalOrder,
            @Nullable Order<K> sortOrder,
            @Nullable Order<K> groupOrder,
            boolean sortsValues) {}
}
