package org.minihadoop.shell.yarn;

import java.text.DecimalFormat;
import java.text.DecimalFormatSymbols;
import java.util.List;
import java.util.Locale;
import org.minihadoop.shell.command.Output;
import org.minihadoop.yarn.protocol.ApplicationFilter;
import org.minihadoop.yarn.protocol.ApplicationReport;
import org.minihadoop.yarn.protocol.Description;

/** Applications in the layout that scripts written for Hadoop parse. */
final class ApplicationText {
    private static final String ROW = "%30s\t%20s\t%20s\t%10s\t%10s\t%18s\t%18s\t%15s\t%35s";

    private ApplicationText() {}

    static void printList(ApplicationFilter filter, List<ApplicationReport> reports, Output out) {
        out.line("Total number of applications (application-types: " + filter.types() + ", states: " + filter.states()
                + " and tags: " + filter.tags() + "):" + reports.size());
        out.line(Fields.row(
                ROW,
                "Application-Id",
                "Application-Name",
                "Application-Type",
                "User",
                "Queue",
                "State",
                "Final-State",
                "Progress",
                "Tracking-URL"));
        for (ApplicationReport report : reports) {
            Description description = report.description();
            out.line(Fields.row(
                    ROW,
                    report.id(),
                    description.name(),
                    description.type(),
                    report.user(),
                    description.queue(),
                    report.state(),
                    report.finalStatus(),
                    progress(report),
                    report.master().trackingUrl()));
        }
    }

    static void printReport(ApplicationReport report, Output out) {
        ApplicationReport.Usage usage = report.usage();
        new Fields("Application Report : ")
                .add("Application-Id", report.id())
                .add("Application-Name", report.description().name())
                .add("Application-Type", report.description().type())
                .add("User", report.user())
                .add("Queue", report.description().queue())
                .add("Application Priority", report.description().priority())
                .add("Start-Time", report.lifetime().startMillis())
                .add("Finish-Time", report.lifetime().finishMillis())
                .add("Progress", progress(report))
                .add("State", report.state())
                .add("Final-State", report.finalStatus())
                .add("Tracking-URL", report.master().trackingUrl())
                .add("RPC Port", report.master().rpcPort())
                .add("AM Host", report.master().host())
                .add(
                        "Aggregate Resource Allocation",
                        usage.megabyteSeconds() + " MB-seconds, " + usage.coreSeconds() + " vcore-seconds")
                .add("Diagnostics", report.diagnostics())
                .add("Unmanaged Application", report.isUnmanaged())
                .print(out);
        out.line("");
    }

    private static String progress(ApplicationReport report) {
        return new DecimalFormat("###.##%", DecimalFormatSymbols.getInstance(Locale.ROOT)).format(report.progress());
    }
}
