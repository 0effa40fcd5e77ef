package org.minihadoop.shell.yarn;

import java.io.IOException;
import java.util.List;
import org.minihadoop.shell.command.Arguments;
import org.minihadoop.shell.command.Output;
import org.minihadoop.shell.command.Syntax;
import org.minihadoop.yarn.client.YarnClient;
import org.minihadoop.yarn.protocol.ApplicationId;
import org.minihadoop.yarn.protocol.AttemptId;
import org.minihadoop.yarn.protocol.AttemptReport;
import org.minihadoop.yarn.protocol.ContainerId;

/** {@code yarn applicationattempt}. */
final class AttemptCommand implements ClientCommand {
    private static final String ROW = "%30s\t%20s\t%35s\t%35s";

    @Override
    public Syntax syntax() {
        return Syntax.of("applicationattempt", "List, describe or fail the runs of an application's master.")
                .option("-list", "APPLICATION", "List the application's attempts.")
                .option("-status", "ATTEMPT", "Describe the attempt.")
                .option("-fail", "ATTEMPT", "End the attempt as if its master had failed.");
    }

    @Override
    public List<String> actions() {
        return List.of("-list", "-status", "-fail");
    }

    @Override
    public int run(String action, Arguments arguments, YarnClient yarn, Output out) throws IOException {
        String id = arguments.value(action).orElseThrow();
        switch (action) {
            case "-list" -> list(yarn.attempts(ApplicationId.parse(id)), out);
            case "-status" -> describe(yarn.attempt(AttemptId.parse(id)), out);
            default -> {
                AttemptId attempt = AttemptId.parse(id);
                out.line("Failing attempt " + attempt + " of application " + attempt.application());
                yarn.failAttempt(attempt);
            }
        }
        return 0;
    }

    private static void list(List<AttemptReport> attempts, Output out) {
        out.line("Total number of application attempts :" + attempts.size());
        out.line(Fields.row(ROW, "ApplicationAttempt-Id", "State", "AM-Container-Id", "Tracking-URL"));
        for (AttemptReport attempt : attempts) {
            out.line(Fields.row(
                    ROW,
                    attempt.id(),
                    attempt.state(),
                    masterContainer(attempt),
                    attempt.master().trackingUrl()));
        }
    }

    private static void describe(AttemptReport attempt, Output out) {
        new Fields("Application Attempt Report : ")
                .add("ApplicationAttempt-Id", attempt.id())
                .add("State", attempt.state())
                .add("AMContainer", masterContainer(attempt))
                .add("Tracking-URL", attempt.master().trackingUrl())
                .add("RPC Port", attempt.master().rpcPort())
                .add("AM Host", attempt.master().host())
                .add("Diagnostics", attempt.diagnostics())
                .print(out);
    }

    private static String masterContainer(AttemptReport attempt) {
        return attempt.masterContainer().map(ContainerId::toString).orElse("N/A");
    }
}
