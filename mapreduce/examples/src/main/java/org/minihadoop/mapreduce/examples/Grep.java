package org.minihadoop.mapreduce.examples;

import java.io.IOException;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import org.minihadoop.mapreduce.api.Engine;
import org.minihadoop.mapreduce.api.Input;
import org.minihadoop.mapreduce.api.Job;
import org.minihadoop.mapreduce.api.JobException;
import org.minihadoop.mapreduce.api.JobFiles;
import org.minihadoop.mapreduce.api.Output;
import org.minihadoop.mapreduce.api.Reducer;
import org.minihadoop.mapreduce.api.Text;

/** Counts the matches of a regular expression, and lists them with the commonest first: two jobs in a chain. */
public final class Grep {
    private Grep() {}

    public static void main(String[] args) throws IOException {
        JobException.require(args.length == 3 || args.length == 4, "Usage: grep <in> <out> <regex> [<group>]");
        Pattern pattern = compile(args[2]);
        int groups = pattern.matcher("").groupCount();
        int group = args.length == 4 ? (int) Arguments.number(args[3], "The group", 0, groups) : 0;
        JobFiles files = Engine.current().files();
        JobException.require(!files.exists(args[1]), "Output directory " + args[1] + " already exists.");
        String counts = "grep-temp-" + UUID.randomUUID();
        try {
            count(args[0], pattern, group, counts);
            rank(counts, args[1]);
        } finally {
            files.delete(counts);
        }
    }

    private static void count(String input, Pattern pattern, int group, String output) throws IOException {
        Job.named("grep-search")
                .map(Input.lines(input), String.class, Long.class, (line, out) -> {
                    for (Matcher match = pattern.matcher(line.toString()); match.find(); ) {
                        if (match.group(group) != null) {
                            out.emit(match.group(group), 1L);
                        }
                    }
                })
                .combine(Reducer.sum())
                .reduce(Output.sequenceFiles(String.class, Long.class, output), Reducer.sum())
                .run();
    }

    private static void rank(String counts, String output) throws IOException {
        Job.named("grep-sort")
                .map(
                        Input.sequenceFiles(Text.class, Long.class, counts),
                        Long.class,
                        Text.class,
                        (count, out) -> out.emit(count.value(), count.key()))
                .sortBy((left, right) -> Long.compare(right, left))
                .sortValues()
                .reducers(1)
                .reduce(Output.text(output), Reducer.identity())
                .run();
    }

    private static Pattern compile(String regex) {
        try {
            return Pattern.compile(regex);
        } catch (PatternSyntaxException e) {
            throw new JobException("'" + regex + "' is not a regular expression: " + e.getDescription() + ".");
        }
    }
}
