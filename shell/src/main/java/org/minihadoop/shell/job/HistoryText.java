package org.minihadoop.shell.job;

import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.minihadoop.common.logging.PlainText;
import org.minihadoop.mapreduce.engine.control.AttemptSummary;
import org.minihadoop.mapreduce.engine.control.Outcome;
import org.minihadoop.mapreduce.engine.id.TaskType;
import org.minihadoop.mapreduce.engine.report.CounterTable;
import org.minihadoop.mapreduce.engine.report.JobInfo;
import org.minihadoop.mapreduce.engine.report.JobReport;
import org.minihadoop.mapreduce.engine.submission.ProgressPrinter;
import org.minihadoop.shell.command.Output;
import org.minihadoop.shell.command.Table;
import org.minihadoop.yarn.protocol.Lifetime;

/** What {@code mapred job -history} prints. */
final class HistoryText {
    private HistoryText() {}

    static void print(JobReport job, boolean everyAttempt, Output out) {
        JobInfo info = job.info();
        Lifetime lifetime = job.lifetime();
        out.line("Hadoop job: " + info.id());
        out.line("User: " + PlainText.escape(info.user()));
        out.line("JobName: " + PlainText.escape(info.name()));
        out.line("Submitted At: " + Instant.ofEpochMilli(info.submitMillis()));
        out.line("Launched At: " + Instant.ofEpochMilli(lifetime.startMillis()));
        if (job.end().isPresent()) {
            out.line("Finished At: " + Instant.ofEpochMilli(lifetime.finishMillis()) + " ("
                    + seconds(lifetime.finishMillis() - lifetime.startMillis()) + ")");
        }
        out.line("Status: " + JobText.stateOf(job));
        out.print(CounterTable.of(job.counters()));
        out.line("");
        printSummary(job.attempts(), out);
        if (everyAttempt) {
            out.line("");
            printAttempts(job.attempts(), out);
        }
        for (AttemptSummary attempt : job.attempts()) {
            if (attempt.outcome() != Outcome.SUCCEEDED) {
                out.line("\n" + attempt.id() + " " + attempt.outcome() + " on "
                        + attempt.place().node() + ":");
                out.line(ProgressPrinter.printable(attempt.diagnostics()));
            }
        }
    }

    private static void printSummary(List<AttemptSummary> attempts, Output out) {
        Table table = new Table(1, 2, 3, 4, 5, 6);
        table.row("Kind", "Succeeded", "Failed", "Killed", "Quickest", "Mean", "Slowest");
        for (TaskType type : TaskType.values()) {
            java.util.LongSummaryStatistics millis = select(attempts, type, Outcome.SUCCEEDED)
                    .mapToLong(AttemptSummary::millis)
                    .summaryStatistics();
            boolean hasAny = millis.getCount() > 0;
            table.row(
                    type.name(),
                    Long.toString(millis.getCount()),
                    Long.toString(select(attempts, type, Outcome.FAILED).count()),
                    Long.toString(select(attempts, type, Outcome.KILLED).count()),
                    hasAny ? seconds(millis.getMin()) : "-",
                    hasAny ? seconds((long) millis.getAverage()) : "-",
                    hasAny ? seconds(millis.getMax()) : "-");
        }
        table.print(out);
    }

    private static void printAttempts(List<AttemptSummary> attempts, Output out) {
        Table table = new Table(3);
        table.row("Attempt", "Status", "Started", "Took", "Node", "Worker");
        for (AttemptSummary attempt : attempts) {
            table.row(
                    attempt.id().toString(),
                    attempt.outcome().name(),
                    Instant.ofEpochMilli(attempt.lifetime().startMillis()).toString(),
                    seconds(attempt.millis()),
                    attempt.place().node().toString(),
                    attempt.place().worker().name());
        }
        table.print(out);
    }

    private static Stream<AttemptSummary> select(List<AttemptSummary> attempts, TaskType type, Outcome outcome) {
        return attempts.stream().filter(attempt -> attempt.id().type() == type && attempt.outcome() == outcome);
    }

    private static String seconds(long millis) {
        return String.format(Locale.ROOT, "%.2f s", millis / 1000.0);
    }
}
