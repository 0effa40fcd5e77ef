package org.minihadoop.testkit.jobs;

import java.io.IOException;
import java.util.List;
import java.util.stream.IntStream;
import org.minihadoop.mapreduce.api.Input;
import org.minihadoop.mapreduce.api.Job;
import org.minihadoop.mapreduce.api.JobPlan;
import org.minihadoop.mapreduce.api.Output;

/** Jobs that add up the numbers below {@link #COUNT} by their last digit, with something done at the start of each task. */
final class Sums {
    static final int COUNT = 1000;
    static final int MAPS = 4;
    static final Hook NOTHING = task -> {};

    /** It is given the task's number. */
    interface Hook extends java.io.Serializable {
        void run(int task) throws IOException;
    }

    private Sums() {}

    static JobPlan job(String output, Hook inMap, Hook inReduce) {
        return Job.named("sums")
                .map(Input.ranges(COUNT, MAPS), Long.class, Long.class, (range, out) -> {
                    inMap.run(out.taskNumber());
                    for (long number = range.start(); number < range.end(); number++) {
                        out.emit(number % 10, number);
                    }
                })
                .reducers(2)
                .reduce(Output.<Long, Long>text(output), (digit, numbers, out) -> {
                    inReduce.run(out.taskNumber());
                    long sum = 0;
                    for (long number : numbers) {
                        sum += number;
                    }
                    out.emit(digit, sum);
                });
    }

    static List<String> expectedLines() {
        return IntStream.range(0, 10)
                .mapToObj(digit -> digit + "\t"
                        + IntStream.range(0, COUNT)
                                .filter(number -> number % 10 == digit)
                                .sum())
                .toList();
    }
}
