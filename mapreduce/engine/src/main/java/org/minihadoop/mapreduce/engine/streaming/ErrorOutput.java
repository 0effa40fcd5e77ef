package org.minihadoop.mapreduce.engine.streaming;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayDeque;
import java.util.Deque;
import org.minihadoop.common.logging.PlainText;
import org.minihadoop.mapreduce.api.Bytes;
import org.minihadoop.mapreduce.engine.counters.TaskMeter;

/** A program's standard error: its {@code reporter:} lines become counters and status, and the rest goes to the log. */
final class ErrorOutput {
    private static final int KEPT_LINES = 20;
    private static final int SHOWN_CHARACTERS = 300;
    private static final int LONGEST_LINE_BYTES = 64 * 1024;

    private final String counterPrefix;
    private final String statusPrefix;
    private final TaskMeter meter;
    private final Deque<String> tail = new ArrayDeque<>();

    ErrorOutput(String prefix, TaskMeter meter) {
        this.counterPrefix = prefix + "counter:";
        this.statusPrefix = prefix + "status:";
        this.meter = meter;
    }

    void follow(InputStream errors) throws IOException {
        PipeLines lines = new PipeLines(errors, LONGEST_LINE_BYTES);
        for (Bytes bytes = lines.next(); bytes != null; bytes = lines.next()) {
            String line = new String(bytes.array(), bytes.offset(), bytes.length(), UTF_8);
            meter.showLife();
            if (line.startsWith(statusPrefix)) {
                meter.status(line.substring(statusPrefix.length()).strip());
            } else if (!line.startsWith(counterPrefix) || !count(line.substring(counterPrefix.length()))) {
                System.err.println(line);
                keep(line);
            }
        }
    }

    /** The last lines, indented; empty if there were none. */
    synchronized String ending() {
        return tail.isEmpty() ? "" : "\nThe end of its standard error:\n    " + String.join("\n    ", tail);
    }

    /** Returns false if the text is not {@code group,name,amount}. */
    private boolean count(String text) {
        String[] parts = text.strip().split(",", -1);
        if (parts.length != 3 || !parts[2].strip().matches("[-+]?\\d{1,18}")) {
            return false;
        }
        meter.counter(parts[0], parts[1]).add(Long.parseLong(parts[2].strip()));
        return true;
    }

    private synchronized void keep(String line) {
        if (tail.size() == KEPT_LINES) {
            tail.removeFirst();
        }
        tail.addLast(PlainText.escape(
                line.length() > SHOWN_CHARACTERS ? line.substring(0, SHOWN_CHARACTERS) + "..." : line));
    }
}
