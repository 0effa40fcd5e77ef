package org.minihadoop.shell.yarn;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.minihadoop.common.logging.PlainText;
import org.minihadoop.shell.command.Output;
import org.minihadoop.yarn.logs.LogBundle;

/** Prints log files in the frame that scripts written for Hadoop's {@code yarn logs} look for. */
final class LogPrinter {
    /** Where a bundle was found, under Hadoop's names. */
    enum Place {
        LOCAL,
        AGGREGATED
    }

    /** What to print: {@code bytes} of each wanted file, from its end if negative, or else only a line about it. */
    record Selection(Predicate<LogBundle.Header> isWanted, long bytes, boolean isListing) {}

    private static final int RULE_EXCESS = 50;

    private final DateTimeFormatter times =
            DateTimeFormatter.ofPattern("EEE MMM dd HH:mm:ss Z yyyy", Locale.US).withZone(ZoneId.systemDefault());
    private final Output out;
    private final Optional<LogFolder> folder;
    private final Selection selection;
    private final Set<List<Object>> printed = new HashSet<>();

    /** The logs go to the folder if there is one. */
    LogPrinter(Output out, Optional<LogFolder> folder, Selection selection) {
        this.out = out;
        this.folder = folder;
        this.selection = selection;
    }

    boolean hasPrinted() {
        return !printed.isEmpty();
    }

    /** Closes the bundle. A file that is being collected may be in both places, and is printed once. */
    void print(LogBundle.Reader bundle, String node, Place place) throws IOException {
        try (bundle) {
            printWanted(bundle, node, place);
        }
    }

    private void printWanted(LogBundle.Reader bundle, String node, Place place) throws IOException {
        for (Optional<LogBundle.Header> next = bundle.next(); next.isPresent(); next = bundle.next()) {
            LogBundle.Header file = next.get();
            if (!selection.isWanted().test(file) || !printed.add(List.of(file.container(), file.fileName()))) {
                continue;
            }
            if (selection.isListing()) {
                out.line(String.join(
                        "\t",
                        file.container().toString(),
                        node,
                        PlainText.escape(file.fileName()),
                        Long.toString(file.length()),
                        modified(file),
                        place.name()));
            } else if (folder.isPresent()) {
                folder.get().add(node, file.container(), target -> {
                    printHeading(file, node, place, target);
                    printContents(file, bundle, target);
                });
            } else {
                printHeading(file, node, place, out);
                printContents(file, bundle, out);
            }
        }
    }

    private void printHeading(LogBundle.Header file, String node, Place place, OutputStream target) throws IOException {
        String title = "Container: " + file.container() + " on " + node;
        line(target, title);
        line(target, "LogAggregationType: " + place);
        line(target, "=".repeat(title.length()));
        line(target, "LogType:" + PlainText.escape(file.fileName()));
        line(target, "LogLastModifiedTime:" + modified(file));
        line(target, "LogLength:" + file.length());
        line(target, "LogContents:");
    }

    private void printContents(LogBundle.Header file, LogBundle.Reader bundle, OutputStream target) throws IOException {
        if (selection.bytes() < 0) {
            bundle.skip(Math.max(0, file.length() + selection.bytes()));
        }
        bundle.copy(Math.abs(selection.bytes()), target);
        String end = "End of LogType:" + PlainText.escape(file.fileName());
        line(target, "\n" + end);
        line(target, "*".repeat(end.length() + RULE_EXCESS) + "\n");
    }

    private static void line(OutputStream target, String text) throws IOException {
        target.write((text + "\n").getBytes(UTF_8));
    }

    private String modified(LogBundle.Header file) {
        return times.format(Instant.ofEpochMilli(file.modifiedMillis()));
    }
}
