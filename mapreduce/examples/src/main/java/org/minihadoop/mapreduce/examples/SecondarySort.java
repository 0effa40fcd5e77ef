package org.minihadoop.mapreduce.examples;

import java.io.IOException;
import java.util.StringTokenizer;
import org.minihadoop.mapreduce.api.Context;
import org.minihadoop.mapreduce.api.Input;
import org.minihadoop.mapreduce.api.Job;
import org.minihadoop.mapreduce.api.JobException;
import org.minihadoop.mapreduce.api.Output;
import org.minihadoop.mapreduce.api.Reducer;
import org.minihadoop.mapreduce.api.Text;

/** Groups lines of two whole numbers by the first, and gives the reducer the second ones in order. */
public final class SecondarySort {
    private SecondarySort() {}

    public static void main(String[] args) throws IOException {
        JobException.require(args.length == 2, "Usage: secondarysort <in> <out>");
        Job.named("secondary sort")
                .map(Input.lines(args[0]), Long.class, Long.class, SecondarySort::parse)
                .sortValues()
                .reduce(Output.text(args[1]), Reducer.identity())
                .run();
    }

    private static void parse(Text line, Context<Long, Long> out) {
        StringTokenizer numbers = new StringTokenizer(line.toString());
        if (!numbers.hasMoreTokens()) {
            return;
        }
        JobException.require(numbers.countTokens() == 2, "Each line must be two whole numbers.");
        try {
            out.emit(Long.valueOf(numbers.nextToken()), Long.valueOf(numbers.nextToken()));
        } catch (NumberFormatException e) {
            throw new JobException("Each line must be two whole numbers.");
        }
    }
}
