package org.minihadoop.mapreduce.examples;

import java.io.IOException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.minihadoop.mapreduce.api.Context;
import org.minihadoop.mapreduce.api.Input;
import org.minihadoop.mapreduce.api.Job;
import org.minihadoop.mapreduce.api.JobException;
import org.minihadoop.mapreduce.api.Output;
import org.minihadoop.mapreduce.api.Reducer;
import org.minihadoop.mapreduce.api.Text;

/**
 * Counts the films that each user has rated. A row is a user, a film, a rating and a time, with tabs, commas,
 * semicolons or {@code ::} between them, as in the MovieLens files. A file may begin with their header.
 */
public final class Ratings {
    private static final String GAP = "\"? *(?:\t|,|;|::) *\"?";
    private static final Pattern ROW =
            Pattern.compile(" *\"?(\\d{1,18})" + GAP + "\\d+" + GAP + "[\\d.].*", Pattern.DOTALL);
    private static final Pattern HEADER = Pattern.compile("(?i)\\W*user[ _]?(id)?\\W+(movie|item|film).*");
    private static final Pattern EMPTY = Pattern.compile("[\\s,;\"]*");

    private static final int LONGEST_QUOTE = 80;

    private Ratings() {}

    public static void main(String[] args) throws IOException {
        JobException.require(args.length == 2, "Usage: ratings <in> <out>");
        Job.named("films rated per user")
                .map(Input.lines(args[0]), Long.class, Long.class, Ratings::countRow)
                .combine(Reducer.sum())
                .reduce(Output.text(args[1]), Reducer.sum())
                .run();
    }

    private static void countRow(Text line, Context<Long, Long> out) {
        String text = line.toString();
        Matcher row = ROW.matcher(text);
        if (row.matches()) {
            out.emit(Long.valueOf(row.group(1)), 1L);
        } else if (!HEADER.matcher(text).matches() && !EMPTY.matcher(text).matches()) {
            throw new JobException("'" + text.substring(0, Math.min(text.length(), LONGEST_QUOTE))
                    + "' is not a rating. Each line must be a user's number, a film's number and a rating,"
                    + " in that order, with tabs, commas, semicolons or :: between them.");
        }
    }
}
