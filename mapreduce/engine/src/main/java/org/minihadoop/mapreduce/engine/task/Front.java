package org.minihadoop.mapreduce.engine.task;

import java.io.IOException;
import org.minihadoop.mapreduce.engine.record.CursorGroups;
import org.minihadoop.mapreduce.engine.record.RecordSink;
import org.minihadoop.mapreduce.engine.record.ShuffleRules;

/** A way of writing jobs, which runs its users' code over the engine's bytes. */
public interface Front {
    /** The job's code, made afresh for this task. */
    Program load(RunningTask task) throws IOException;

    /** One task calls one of its three ways to run. It counts the records that it reads from input and writes to output. */
    interface Program {
        ShuffleRules shuffleRules();

        void map(byte[] split, RecordSink out) throws IOException;

        /** Runs a map of a job that has no reduces. */
        void mapToOutput(byte[] split) throws IOException;

        void reduce(CursorGroups groups) throws IOException;

        /** Called last, when a map's combiner has also run. */
        void finish() throws IOException;
    }
}
