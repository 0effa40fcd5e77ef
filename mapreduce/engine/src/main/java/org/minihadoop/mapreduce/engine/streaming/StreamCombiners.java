package org.minihadoop.mapreduce.engine.streaming;

import java.io.IOException;
import org.minihadoop.mapreduce.api.Bytes;
import org.minihadoop.mapreduce.api.JobException;
import org.minihadoop.mapreduce.engine.counters.Tally;
import org.minihadoop.mapreduce.engine.counters.TaskCounter;
import org.minihadoop.mapreduce.engine.keyfields.SortKeys;
import org.minihadoop.mapreduce.engine.record.ByteSink;
import org.minihadoop.mapreduce.engine.record.Groups;
import org.minihadoop.mapreduce.engine.record.Partitioning;
import org.minihadoop.mapreduce.engine.record.RecordSink;
import org.minihadoop.mapreduce.engine.task.RunningTask;

/** The two ways in which a Streaming job combines one sorted run of a map's output. */
record StreamCombiners(RunningTask task, StreamKeys keys) {
    void aggregate(Groups run, RecordSink out) throws IOException {
        SortKeys sortKeys = keys.newSortKeys();
        CountedGroups groups = new CountedGroups(run, task.meter().counter(TaskCounter.COMBINE_INPUT_RECORDS));
        Tally outputs = task.meter().counter(TaskCounter.COMBINE_OUTPUT_RECORDS);
        while (groups.nextGroup()) {
            Aggregate aggregate = Aggregate.of(sortKeys.decode(groups.key()));
            if (aggregate.combines()) {
                outputs.increment();
                out.accept(groups.key(), aggregate.over(groups));
            }
            while (!aggregate.combines() && groups.nextValue()) {
                outputs.increment();
                out.accept(groups.key(), groups.value());
            }
        }
    }

    /** What the program prints takes the run's place, so it must still be sorted and of that partition. */
    void pipe(Script script, Groups run, RecordSink out) throws IOException {
        CountedGroups groups = new CountedGroups(run, task.meter().counter(TaskCounter.COMBINE_INPUT_RECORDS));
        if (!groups.nextGroup()) {
            return;
        }
        Partitioning partitioning = keys.partitioning(task.job().reduces());
        int partition = partitioning.partitionOf(groups.key());
        SortKeys sortKeys = keys.newSortKeys();
        ByteSink previous = new ByteSink();
        Tally outputs = task.meter().counter(TaskCounter.COMBINE_OUTPUT_RECORDS);
        script.reduce(groups, keys.newSortKeys(), (key, value) -> {
            Bytes sortKey = sortKeys.encode(key);
            JobException.require(
                    sortKey.compareTo(previous.bytes()) >= 0 && partitioning.partitionOf(sortKey) == partition,
                    "A combiner must print the keys that it reads, in the order in which it reads them.");
            outputs.increment();
            out.accept(previous.copyOf(sortKey), value);
        });
    }

    private record CountedGroups(Groups groups, Tally values) implements Groups {
        @Override
        public boolean nextGroup() throws IOException {
            return groups.nextGroup();
        }

        @Override
        public Bytes key() {
            return groups.key();
        }

        @Override
        public boolean nextValue() throws IOException {
            boolean found = groups.nextValue();
            values.add(found ? 1 : 0);
            return found;
        }

        @Override
        public Bytes value() {
            return groups.value();
        }
    }
}
