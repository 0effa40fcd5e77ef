package org.minihadoop.mapreduce.api;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A job whose mappers emit keys of type {@code K} and values of type {@code V}, and that has no output yet. */
public final class MappedJob<K, V> {
    private final Job job;
    private final Class<K> keyType;
    private final Class<V> valueType;
    private final List<JobPlan.Source<?, K, V>> sources = new ArrayList<>();
    private @Nullable Reducer<K, V, K, V> combiner;
    private @Nullable Partitioner<K> partitioner;
    private @Nullable Order<K> sortOrder;
    private @Nullable Order<K> groupOrder;
    private boolean isTotalOrder;
    private boolean sortsValues;

    MappedJob(Job job, Class<K> keyType, Class<V> valueType) {
        this.job = job;
        this.keyType = keyType;
        this.valueType = valueType;
    }

    /** Adds an input with a mapper of its own, as a join needs. */
    public <R> MappedJob<K, V> alsoMap(Input<R> input, Mapper<R, K, V> mapper) {
        sources.add(new JobPlan.Source<>(input, mapper));
        return this;
    }

    /**
     * Shrinks a map task's output before it is shuffled. The combiner may run on any share of a key's values, any
     * number of times or never, and must emit the key that it was given.
     */
    public MappedJob<K, V> combine(Reducer<K, V, K, V> newCombiner) {
        combiner = newCombiner;
        return this;
    }

    /** Sets {@code mapreduce.job.reduces}, which is also the number of output files. */
    public MappedJob<K, V> reducers(int count) {
        job.set("mapreduce.job.reduces", Integer.toString(count));
        return this;
    }

    /** Chooses each key's reducer, in place of a hash of the whole key. */
    public MappedJob<K, V> partitionBy(Partitioner<K> newPartitioner) {
        partitioner = newPartitioner;
        return this;
    }

    /** Gives each reducer a range of keys, found by mapping a sample, so that the files in turn are one sorted list. */
    public MappedJob<K, V> totalOrder() {
        isTotalOrder = true;
        return this;
    }

    /** Sorts keys in this order, and treats those that it finds equal as one. Slower than the keys' own order. */
    public MappedJob<K, V> sortBy(Order<K> order) {
        sortOrder = order;
        return this;
    }

    /**
     * Gives the reducer, in one call, the values of all neighbouring keys that this order finds equal, with the first
     * of those keys. With several reducers it needs a {@link #partitionBy} that keeps such keys together.
     */
    public MappedJob<K, V> groupBy(Order<K> order) {
        groupOrder = order;
        return this;
    }

    /** Gives the reducer each key's values in their own order: a secondary sort, in no more memory than any other. */
    public MappedJob<K, V> sortValues() {
        sortsValues = true;
        return this;
    }

    public <A, B> JobPlan reduce(Output<A, B> output, Reducer<K, V, A, B> reducer) {
        JobException.require(
                partitioner == null || !isTotalOrder, "A job can have partitionBy or totalOrder, but not both.");
        JobException.require(combiner == null || !sortsValues, "A job can have combine or sortValues, but not both.");
        return plan(output, reducer);
    }

    /** Ends a map-only job: each map task writes its records as it emits them, and nothing is sorted. */
    public JobPlan write(Output<K, V> output) {
        JobException.require(
                combiner == null
                        && partitioner == null
                        && sortOrder == null
                        && groupOrder == null
                        && !isTotalOrder
                        && !sortsValues,
                "A map-only job does not combine, partition or sort. End it with reduce(output, Reducer.identity()).");
        return plan(output, null);
    }

    private JobPlan plan(Output<?, ?> output, @Nullable Reducer<K, V, ?, ?> reducer) {
        JobPlan.Shuffle<K, V> shuffle = new JobPlan.Shuffle<>(
                keyType, valueType, combiner, partitioner, isTotalOrder, sortOrder, groupOrder, sortsValues);
        return job.plan(new JobPlan.Steps<>(List.copyOf(sources), shuffle, reducer, output));
    }
}
