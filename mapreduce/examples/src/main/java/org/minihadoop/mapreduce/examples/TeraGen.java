package org.minihadoop.mapreduce.examples;

import java.io.IOException;
import org.minihadoop.mapreduce.api.Bytes;
import org.minihadoop.mapreduce.api.Context;
import org.minihadoop.mapreduce.api.Counter;
import org.minihadoop.mapreduce.api.Engine;
import org.minihadoop.mapreduce.api.Input;
import org.minihadoop.mapreduce.api.Job;
import org.minihadoop.mapreduce.api.JobException;
import org.minihadoop.mapreduce.api.Output;
import org.minihadoop.mapreduce.api.Range;

/** Writes rows for {@link TeraSort}, in {@code mapreduce.job.maps} files. */
public final class TeraGen {
    private TeraGen() {}

    public static void main(String[] args) throws IOException {
        JobException.require(args.length == 2, "Usage: teragen <num rows> <output dir>");
        long rows = Arguments.number(args[0], "The number of rows", 0, Long.MAX_VALUE);
        String maps = Engine.current().setting("mapreduce.job.maps").orElse("2");
        int tasks = (int) Arguments.number(maps, "mapreduce.job.maps", 1, Integer.MAX_VALUE);
        Job.named("TeraGen")
                .map(Input.ranges(rows, tasks), Bytes.class, Bytes.class, TeraGen::generate)
                .write(Output.raw(args[1]))
                .run();
    }

    private static void generate(Range range, Context<Bytes, Bytes> out) {
        GenSortRows rows = new GenSortRows(range.start());
        Counter checksum = out.counter("org.apache.hadoop.examples.terasort.TeraGen$Counters", "CHECKSUM");
        Bytes empty = new Bytes();
        for (long i = range.start(); i < range.end(); i++) {
            Bytes row = rows.next();
            out.emit(row, empty);
            checksum.add(GenSortRows.checksum(row));
        }
    }
}
