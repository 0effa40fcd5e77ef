package org.minihadoop.mapreduce.engine.streaming;

import java.io.IOException;
import org.minihadoop.mapreduce.api.Bytes;

/** Takes the input of a mapper, combiner or reducer: whole lines, or records that have a key. */
interface LineSink {
    /** Gives a sink all of one task's input. */
    @FunctionalInterface
    interface Source {
        void feed(LineSink sink) throws IOException;
    }

    void line(Bytes line) throws IOException;

    void line(Bytes key, Bytes separator, Bytes value) throws IOException;
}
