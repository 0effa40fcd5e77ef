package org.minihadoop.mapreduce.api;

import java.io.IOException;
import java.io.InputStream;
import java.util.Optional;

/** What a mapper or reducer emits to, and asks about its task. */
public interface Context<K, V> extends Emitter<K, V> {
    /** The number of this map task, or of this reduce task's partition, from zero. */
    int taskNumber();

    Optional<String> setting(String key);

    Counter counter(String group, String name);

    /** Says what the task is doing, which also shows that it is not hung. */
    void status(String message);

    /** Opens a file that was added with {@link Job#sideFile}, by the last part of its path. */
    InputStream openSideFile(String name) throws IOException;

    /**
     * A further output in the job's output directory, committed with it. The output's path is the start of the files'
     * names: {@code Output.text("rejected")} gives {@code rejected-m-00000}, and {@code "2024/part"} a subdirectory.
     */
    <A, B> Emitter<A, B> namedOutput(Output<A, B> output);

    /** The full path of the file that a mapper's record came from; empty in a reducer, and for generated input. */
    String inputFile();

    /** Where in {@link #inputFile} the record begins, in bytes; after decompression, for a compressed file. */
    long inputOffset();
}
