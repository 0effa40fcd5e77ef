package org.minihadoop.mapreduce.examples;

import java.io.IOException;
import java.util.Arrays;
import org.minihadoop.mapreduce.api.Input;
import org.minihadoop.mapreduce.api.Job;
import org.minihadoop.mapreduce.api.JobException;
import org.minihadoop.mapreduce.api.Output;
import org.minihadoop.mapreduce.api.Reducer;
import org.minihadoop.mapreduce.api.Text;

/** Counts the words in text files. */
public final class WordCount {
    private WordCount() {}

    public static void main(String[] args) throws IOException {
        JobException.require(args.length >= 2, "Usage: wordcount <in> [<in>...] <out>");
        Job.named("word count")
                .map(Input.lines(Arrays.copyOf(args, args.length - 1)), Text.class, Long.class, (line, out) -> {
                    for (Text word : line.words()) {
                        out.emit(word, 1L);
                    }
                })
                .combine(Reducer.sum())
                .reduce(Output.text(args[args.length - 1]), Reducer.sum())
                .run();
    }
}
