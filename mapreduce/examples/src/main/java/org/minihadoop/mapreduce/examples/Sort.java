package org.minihadoop.mapreduce.examples;

import java.io.IOException;
import org.minihadoop.mapreduce.api.Input;
import org.minihadoop.mapreduce.api.Job;
import org.minihadoop.mapreduce.api.JobException;
import org.minihadoop.mapreduce.api.Nothing;
import org.minihadoop.mapreduce.api.Output;
import org.minihadoop.mapreduce.api.Reducer;
import org.minihadoop.mapreduce.api.Text;

/** Sorts lines by their bytes. With several reducers, the output files in turn are one sorted list. */
public final class Sort {
    private Sort() {}

    public static void main(String[] args) throws IOException {
        JobException.require(args.length == 2, "Usage: sort <in> <out>");
        Job.named("sort")
                .map(Input.lines(args[0]), Text.class, Nothing.class, (line, out) -> out.emit(line, Nothing.NOTHING))
                .totalOrder()
                .reduce(Output.text(args[1]), Reducer.identity())
                .run();
    }
}
