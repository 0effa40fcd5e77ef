package org.minihadoop.mapreduce.engine.submission;

import java.io.IOException;
import java.io.PrintStream;
import java.time.Duration;
import java.util.stream.Collectors;
import org.minihadoop.common.error.ClusterException;
import org.minihadoop.common.error.ErrorCode;
import org.minihadoop.common.logging.PlainText;
import org.minihadoop.mapreduce.engine.control.AttemptSummary;
import org.minihadoop.mapreduce.engine.control.JobEnd;
import org.minihadoop.mapreduce.engine.control.Outcome;
import org.minihadoop.mapreduce.engine.id.JobId;
import org.minihadoop.mapreduce.engine.report.CounterTable;
import org.minihadoop.mapreduce.engine.report.JobReport;
import org.minihadoop.mapreduce.engine.report.LiveJob;

/** Tells a job's submitter how it goes, in the lines that Hadoop prints. */
public final class ProgressPrinter {
    private static final Duration BETWEEN_LINES = Duration.ofSeconds(1);

    private final PrintStream out;
    private String lastProgress = "";
    private String lastNotice = "";

    public ProgressPrinter(PrintStream out) {
        this.out = out;
    }

    public void started(JobId job) {
        out.println("Running job: " + job);
    }

    /** Why the job waits, or what became of its master. */
    synchronized void notice(String text) {
        if (!text.isBlank() && !text.equals(lastNotice)) {
            lastNotice = text;
            out.println(printable(text.strip()));
        }
    }

    /** Returns the report of the job's end. */
    public JobReport follow(LiveJob job) throws IOException {
        int failuresSeen = 0;
        while (true) {
            JobReport report = job.follow(BETWEEN_LINES, failuresSeen);
            failuresSeen += report.attempts().size();
            for (AttemptSummary failure : report.attempts()) {
                // The whole story is told once, if the job fails of it.
                String cause = failure.diagnostics().lines().findFirst().orElse("");
                out.println("Task Id : " + failure.id() + ", Status : FAILED\n" + printable(cause));
            }
            if (report.end().isPresent()) {
                return report;
            }
            show(report.progress());
        }
    }

    /** Throws unless the job succeeded. */
    public void conclude(JobReport report) throws ClusterException {
        JobId job = report.info().id();
        JobEnd end = report.end().orElseThrow();
        if (end.outcome() != Outcome.SUCCEEDED) {
            String verb = end.outcome() == Outcome.FAILED ? " failed: " : " was killed: ";
            throw new ClusterException(ErrorCode.FAILED, "Job " + job + verb + printable(end.diagnostics()));
        }
        show(new JobReport.Progress(1, report.info().reduces() == 0 ? 0 : 1));
        out.print("Job " + job + " completed successfully\n" + CounterTable.of(report.counters()));
        out.flush();
    }

    private void show(JobReport.Progress progress) {
        String line = " map " + (int) (100 * progress.maps()) + "% reduce " + (int) (100 * progress.reduces()) + "%";
        if (!line.equals(lastProgress)) {
            lastProgress = line;
            out.println(line);
        }
    }

    /** Keeps the lines of a stack trace, and spells out whatever else could steer the terminal. */
    public static String printable(String text) {
        return text.lines().map(PlainText::escape).collect(Collectors.joining("\n"));
    }
}
