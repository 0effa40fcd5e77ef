package org.minihadoop.mapreduce.examples;

import java.io.IOException;
import org.minihadoop.mapreduce.api.Bytes;
import org.minihadoop.mapreduce.api.Engine;
import org.minihadoop.mapreduce.api.Input;
import org.minihadoop.mapreduce.api.Job;
import org.minihadoop.mapreduce.api.JobException;
import org.minihadoop.mapreduce.api.Output;
import org.minihadoop.mapreduce.api.Reducer;

/** Sorts rows of 100 bytes by their first ten. As in Hadoop's, the output has one replica unless told otherwise. */
public final class TeraSort {
    private TeraSort() {}

    public static void main(String[] args) throws IOException {
        JobException.require(args.length == 2, "Usage: terasort <in> <out>");
        Job.named("TeraSort")
                .set(
                        "dfs.replication",
                        Engine.current()
                                .setting("mapreduce.terasort.output.replication")
                                .orElse("1"))
                .map(
                        Input.fixedLength(GenSortRows.ROW_BYTES, args[0]),
                        Bytes.class,
                        Bytes.class,
                        (row, out) -> out.emit(
                                row.slice(0, GenSortRows.KEY_BYTES), row.slice(GenSortRows.KEY_BYTES, row.length())))
                .totalOrder()
                .reduce(Output.raw(args[1]), Reducer.identity())
                .run();
    }
}
