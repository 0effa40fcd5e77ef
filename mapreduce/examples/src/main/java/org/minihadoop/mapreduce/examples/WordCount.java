package org.minihadoop.mapreduce.examples;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import org.minihadoop.mapreduce.api.Context;
import org.minihadoop.mapreduce.api.Input;
import org.minihadoop.mapreduce.api.Job;
import org.minihadoop.mapreduce.api.JobException;
import org.minihadoop.mapreduce.api.Mapper;
import org.minihadoop.mapreduce.api.Output;
import org.minihadoop.mapreduce.api.Reducer;
import org.minihadoop.mapreduce.api.Text;

/** Counts the words in text files. */
public final class WordCount {
    private static final String USAGE = "Usage: wordcount [-uppercase] [-separators <characters>] <in> [<in>...] <out>";

    private WordCount() {}

    public static void main(String[] args) throws IOException {
        Deque<String> paths = new ArrayDeque<>(List.of(args));
        Mapper<Text, Text, Long> mapper = withOptions(new Words(), paths);
        JobException.require(paths.size() >= 2, USAGE);
        String output = paths.removeLast();
        Job.named("word count")
                .map(Input.lines(paths.toArray(new String[0])), Text.class, Long.class, mapper)
                .combine(Reducer.sum())
                .reduce(Output.text(output), Reducer.sum())
                .run();
    }

    record Words() implements Mapper<Text, Text, Long> {
        @Override
        public void map(Text line, Context<Text, Long> out) {
            for (Text word : line.words()) {
                out.emit(word, 1L);
            }
        }
    }

    /** Takes the options off the arguments. Each changes a line before the mapper sees it. */
    private static Mapper<Text, Text, Long> withOptions(Mapper<Text, Text, Long> mapper, Deque<String> args) {
        if (args.isEmpty() || !args.element().startsWith("-")) {
            return mapper;
        }
        String option = args.remove();
        if (option.equals("-uppercase")) {
            return withOptions((line, out) -> mapper.map(Text.of(decode(line).toUpperCase(Locale.ROOT)), out), args);
        }
        JobException.require(option.equals("-separators"), "wordcount has no option " + option + ". " + USAGE);
        JobException.require(!args.isEmpty(), USAGE);
        String[] separators =
                args.remove().codePoints().mapToObj(Character::toString).toArray(String[]::new);
        return withOptions((line, out) -> mapper.map(withSpacesFor(separators, line), out), args);
    }

    private static Text withSpacesFor(String[] separators, Text line) {
        String text = decode(line);
        for (String separator : separators) {
            text = text.replace(separator, " ");
        }
        return Text.of(text);
    }

    private static String decode(Text line) {
        String text = line.toString();
        JobException.require(Text.of(text).equals(line), "wordcount's options need UTF-8 text. Convert it with iconv.");
        return text;
    }
}
