package org.minihadoop.shell.yarn;

import java.text.DecimalFormat;
import java.text.DecimalFormatSymbols;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.minihadoop.common.logging.PlainText;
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
        out.line(ROW.formatted(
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
            out.line(ROW.formatted(
                    report.id(),
                    PlainText.escape(description.name()),
                    PlainText.escape(description.type()),
                    PlainText.escape(report.user()),
                    description.queue(),
                    report.state(),
                    report.finalStatus(),
                    progress(report),
                    PlainText.escape(report.master().trackingUrl())));
        }
    }

    static void printReport(ApplicationReport report, Output out) {
        Map<String, Object> fields = new LinkedHashMap<>();
        fields.put("Application-Id", report.id());
        fields.put("Application-Name", report.description().name());
        fields.put("Application-Type", report.description().type());
        fields.put("User", report.user());
        fields.put("Queue", report.description().queue());
        fields.put("Application Priority", report.description().priority());
        fields.put("Start-Time", report.lifetime().startMillis());
        fields.put("Finish-Time", report.lifetime().finishMillis());
        fields.put("Progress", progress(report));
        fields.put("State", report.state());
        fields.put("Final-State", report.finalStatus());
        fields.put("Tracking-URL", report.master().trackingUrl());
        fields.put("RPC Port", report.master().rpcPort());
        fields.put("AM Host", report.master().host());
        fields.put(
                "Aggregate Resource Allocation",
                report.usage().megabyteSeconds() + " MB-seconds, "
                        + report.usage().coreSeconds() + " vcore-seconds");
        fields.put("Diagnostics", report.diagnostics());
        fields.put("Unmanaged Application", report.isUnmanaged());
        out.line("Application Report : ");
        fields.forEach((label, value) -> out.line("\t" + label + " : " + PlainText.escape(value.toString())));
        out.line("");
    }

    private static String progress(ApplicationReport report) {
        return new DecimalFormat("###.##%", DecimalFormatSymbols.getInstance(Locale.ROOT)).format(report.progress());
    }
}
