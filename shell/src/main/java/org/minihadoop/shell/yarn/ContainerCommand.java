package org.minihadoop.shell.yarn;

import java.io.IOException;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import org.minihadoop.shell.command.Arguments;
import org.minihadoop.shell.command.Output;
import org.minihadoop.shell.command.Syntax;
import org.minihadoop.yarn.client.YarnClient;
import org.minihadoop.yarn.protocol.ApplicationId;
import org.minihadoop.yarn.protocol.AttemptId;
import org.minihadoop.yarn.protocol.ContainerId;
import org.minihadoop.yarn.protocol.ContainerReport;
import org.minihadoop.yarn.protocol.Lifetime;

/** {@code yarn container}. */
final class ContainerCommand implements ClientCommand {
    private static final String ROW = "%30s\t%20s\t%20s\t%20s\t%20s\t%20s\t%35s";

    @Override
    public Syntax syntax() {
        return Syntax.of("container", "List or describe running containers.")
                .option("-list", "ATTEMPT", "List the containers of the attempt, or of an application's latest one.")
                .option("-status", "CONTAINER", "Describe the container.");
    }

    @Override
    public List<String> actions() {
        return List.of("-list", "-status");
    }

    @Override
    public int run(String action, Arguments arguments, YarnClient yarn, Output out) throws IOException {
        String id = arguments.value(action).orElseThrow();
        if (action.equals("-list")) {
            list(yarn.containers(attempt(id, yarn)), out);
        } else {
            describe(yarn.container(ContainerId.parse(id)), out);
        }
        return 0;
    }

    private static AttemptId attempt(String id, YarnClient yarn) throws IOException {
        if (!id.startsWith("application_")) {
            return AttemptId.parse(id);
        }
        ApplicationId application = ApplicationId.parse(id);
        return new AttemptId(application, yarn.report(application).attempt());
    }

    private static void list(List<ContainerReport> containers, Output out) {
        out.line("Total number of containers :" + containers.size());
        out.line(Fields.row(
                ROW, "Container-Id", "Start Time", "Finish Time", "State", "Host", "Node Http Address", "LOG-URL"));
        for (ContainerReport container : containers) {
            Lifetime lifetime = container.lifetime();
            out.line(Fields.row(
                    ROW,
                    container.grant().id(),
                    time(lifetime.startMillis()),
                    time(lifetime.finishMillis()),
                    container.status().state(),
                    container.grant().node(),
                    container.nodeHttpUrl(),
                    container.logUrl()));
        }
    }

    private static void describe(ContainerReport container, Output out) {
        new Fields("Container Report : ")
                .add("Container-Id", container.grant().id())
                .add("Start-Time", container.lifetime().startMillis())
                .add("Finish-Time", container.lifetime().finishMillis())
                .add("State", container.status().state())
                .add("LOG-URL", container.logUrl())
                .add("Host", container.grant().node())
                .add("NodeHttpAddress", container.nodeHttpUrl())
                .add("Diagnostics", container.status().diagnostics())
                .print(out);
    }

    private static String time(long millis) {
        DateTimeFormatter format = DateTimeFormatter.ofPattern("EEE MMM dd HH:mm:ss Z yyyy", Locale.US);
        return millis <= 0 ? "N/A" : format.format(Instant.ofEpochMilli(millis).atZone(ZoneId.systemDefault()));
    }
}
