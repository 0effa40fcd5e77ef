package org.minihadoop.shell.job;

import java.util.List;
import org.minihadoop.common.logging.PlainText;
import org.minihadoop.mapreduce.engine.id.JobId;
import org.minihadoop.mapreduce.engine.report.CounterTable;
import org.minihadoop.mapreduce.engine.report.JobInfo;
import org.minihadoop.mapreduce.engine.report.JobReport;
import org.minihadoop.mapreduce.engine.submission.JobPriority;
import org.minihadoop.mapreduce.engine.submission.ProgressPrinter;
import org.minihadoop.shell.command.Output;
import org.minihadoop.yarn.protocol.ApplicationReport;
import org.minihadoop.yarn.protocol.ApplicationState;

/** Jobs in the layout of Hadoop's {@code mapred job -list} and {@code -status}, which scripts parse. */
final class JobText {
    private static final String ROW = "%23s\t%40s\t%10s\t%14s\t%12s\t%12s\t%10s\t%15s\t%15s\t%8s\t%8s\t%10s\t%10s";
    private static final String HEADINGS = "JobId,JobName,State,StartTime,UserName,Queue,Priority,UsedContainers,"
            + "RsvdContainers,UsedMem,RsvdMem,NeededMem,AM info";

    private JobText() {}

    static void printList(List<ApplicationReport> jobs, Output out) {
        out.line("Total jobs:" + jobs.size());
        out.line(ROW.formatted((Object[]) HEADINGS.split(",", -1)));
        for (ApplicationReport job : jobs) {
            String memory = job.usage().used().memoryMegabytes() + "M";
            boolean isWaiting = !job.state().hasEnded() && job.state() != ApplicationState.RUNNING;
            out.line(ROW.formatted(
                    new JobId(job.id()),
                    PlainText.escape(job.description().name()),
                    isWaiting ? "PREP" : stateOf(JobReport.of(JobInfo.of(job), job)),
                    job.lifetime().startMillis(),
                    PlainText.escape(job.user()),
                    PlainText.escape(job.description().queue()),
                    JobPriority.nameOf(job.description().priority()),
                    job.usage().containers(),
                    0,
                    memory,
                    "0M",
                    memory,
                    PlainText.escape(job.master().trackingUrl())));
        }
    }

    static void printStatus(JobReport job, Output out) {
        out.line("");
        out.line("Job: " + job.info().id());
        out.line("Number of maps: " + job.info().maps());
        out.line("Number of reduces: " + job.info().reduces());
        out.line("map() completion: " + job.progress().maps());
        out.line("reduce() completion: " + job.progress().reduces());
        out.line("Job state: " + stateOf(job));
        out.line("reason for failure: "
                + job.end()
                        .map(end -> ProgressPrinter.printable(end.diagnostics()))
                        .orElse(""));
        out.print(CounterTable.of(job.counters()));
    }

    static String stateOf(JobReport job) {
        return job.end().map(end -> end.outcome().name()).orElse("RUNNING");
    }
}
