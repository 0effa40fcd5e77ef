package org.minihadoop.mapreduce.examples;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.minihadoop.mapreduce.api.Context;
import org.minihadoop.mapreduce.api.Input;
import org.minihadoop.mapreduce.api.Job;
import org.minihadoop.mapreduce.api.JobException;
import org.minihadoop.mapreduce.api.KeyValue;
import org.minihadoop.mapreduce.api.Mapper;
import org.minihadoop.mapreduce.api.Output;
import org.minihadoop.mapreduce.api.Text;

/**
 * Joins two tables of tab-separated lines on their first field. A key's left rows reach the reducer first, and only
 * they are held in memory, so the larger table belongs on the right.
 */
public final class Join {
    private Join() {}

    enum Side {
        LEFT,
        RIGHT
    }

    record Row(Side side, Text fields) {}

    record Joined(Text left, Text right) {}

    public static void main(String[] args) throws IOException {
        JobException.require(args.length == 3, "Usage: join <left> <right> <out>");
        Job.named("join")
                .map(Input.keyValueLines("\t", args[0]), Text.class, Row.class, tagging(Side.LEFT))
                .alsoMap(Input.keyValueLines("\t", args[1]), tagging(Side.RIGHT))
                .sortValues()
                .reduce(Output.text(args[2]), Join::join)
                .run();
    }

    private static Mapper<KeyValue<Text, Text>, Text, Row> tagging(Side side) {
        return (line, out) -> {
            if (!line.key().isEmpty()) {
                out.emit(line.key(), new Row(side, line.value()));
            }
        };
    }

    private static void join(Text key, Iterable<Row> rows, Context<Text, Joined> out) {
        List<Text> lefts = new ArrayList<>();
        for (Row row : rows) {
            if (row.side() == Side.LEFT) {
                lefts.add(row.fields());
            } else {
                for (Text left : lefts) {
                    out.emit(key, new Joined(left, row.fields()));
                }
            }
        }
    }
}
