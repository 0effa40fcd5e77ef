package org.minihadoop.mapreduce.examples;

import java.io.IOException;
import java.util.UUID;
import org.minihadoop.mapreduce.api.Context;
import org.minihadoop.mapreduce.api.Counter;
import org.minihadoop.mapreduce.api.Engine;
import org.minihadoop.mapreduce.api.Input;
import org.minihadoop.mapreduce.api.Job;
import org.minihadoop.mapreduce.api.JobException;
import org.minihadoop.mapreduce.api.JobResult;
import org.minihadoop.mapreduce.api.Nothing;
import org.minihadoop.mapreduce.api.Output;
import org.minihadoop.mapreduce.api.Range;

/** Estimates pi from the share of a square's points that lie in its circle. The answer comes back in a counter. */
public final class Pi {
    private Pi() {}

    public static void main(String[] args) throws IOException {
        JobException.require(args.length == 2, "Usage: pi <maps> <samples per map>");
        int maps = (int) Arguments.number(args[0], "The number of maps", 1, Integer.MAX_VALUE);
        long samples = maps * Arguments.number(args[1], "The number of samples", 1, Long.MAX_VALUE / maps);
        String output = "pi-temp-" + UUID.randomUUID();
        JobResult result = Job.named("pi")
                .map(Input.ranges(samples, maps), Nothing.class, Nothing.class, Pi::sample)
                .write(Output.text(output))
                .run();
        Engine.current().files().delete(output);
        System.out.println("Estimated value of Pi is " + 4.0 * result.counter("Pi", "Inside") / samples);
    }

    private static void sample(Range range, Context<Nothing, Nothing> out) {
        Counter inside = out.counter("Pi", "Inside");
        for (long i = range.start(); i < range.end(); i++) {
            double x = halton(i + 1, 2) - 0.5;
            double y = halton(i + 1, 3) - 0.5;
            inside.add(x * x + y * y <= 0.25 ? 1 : 0);
        }
    }

    /** The digits of the index, mirrored behind the point: they fill a line more evenly than random numbers. */
    private static double halton(long index, int base) {
        double point = 0;
        double weight = 1;
        for (long digits = index; digits > 0; digits /= base) {
            weight /= base;
            point += weight * (double) (digits % base);
        }
        return point;
    }
}
