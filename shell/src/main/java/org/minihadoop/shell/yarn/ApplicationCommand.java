package org.minihadoop.shell.yarn;

import java.io.IOException;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.minihadoop.common.logging.PlainText;
import org.minihadoop.shell.command.Arguments;
import org.minihadoop.shell.command.Output;
import org.minihadoop.shell.command.Syntax;
import org.minihadoop.shell.command.UsageException;
import org.minihadoop.yarn.client.YarnClient;
import org.minihadoop.yarn.protocol.ApplicationFilter;
import org.minihadoop.yarn.protocol.ApplicationId;
import org.minihadoop.yarn.protocol.ApplicationReport;
import org.minihadoop.yarn.protocol.ApplicationState;

/** {@code yarn application}, which Hadoop also knows as {@code yarn app}. */
record ApplicationCommand(String name) implements ClientCommand {
    @Override
    public Syntax syntax() {
        return Syntax.of(name, "List, describe, kill or move applications.")
                .style(Syntax.Style.ANY_ORDER)
                .flag("-list", "List those that have not ended, or those that the next three options pick.")
                .option("-appStates", "STATES", "Comma-separated states, or ALL.")
                .option("-appTypes", "TYPES", "Comma-separated types.")
                .option("-appTags", "TAGS", "Comma-separated tags.")
                .flag("-status", "Describe the application with this id.")
                .flag("-kill", "Kill the applications with these ids.")
                .option("-updatePriority", "PRIORITY", "Change the priority of the application of -appId.")
                .option("-changeQueue", "QUEUE", "Move the application of -appId to another queue.")
                .option("-appId", "ID", "The application to change.")
                .option("-movetoqueue", "ID", "Move this application to the queue of -queue.")
                .option("-queue", "QUEUE", "Where -movetoqueue moves it.")
                .operands("[ID...]", 0, Syntax.MANY);
    }

    @Override
    public List<String> actions() {
        return List.of("-list", "-status", "-kill", "-updatePriority", "-changeQueue", "-movetoqueue");
    }

    @Override
    public int run(String action, Arguments arguments, YarnClient yarn, Output out) throws IOException {
        List<ApplicationId> ids =
                arguments.operands().stream().map(ApplicationId::parse).toList();
        boolean takesIds = action.equals("-status") || action.equals("-kill");
        if (takesIds == ids.isEmpty() || (action.equals("-status") && ids.size() > 1)) {
            throw new UsageException("-status takes one application id, -kill one or more, and the others none");
        }
        return switch (action) {
            case "-list" -> list(yarn, filter(arguments), out);
            case "-status" -> status(yarn, ids.get(0), out);
            case "-kill" -> kill(yarn, ids, out);
            case "-updatePriority" -> prioritize(yarn, arguments, out);
            case "-changeQueue" -> move(yarn, required(arguments, "-appId"), required(arguments, action), out);
            default -> move(yarn, required(arguments, action), required(arguments, "-queue"), out);
        };
    }

    private static int list(YarnClient yarn, ApplicationFilter filter, Output out) throws IOException {
        ApplicationText.printList(filter, yarn.list(filter), out);
        return 0;
    }

    private static int status(YarnClient yarn, ApplicationId id, Output out) throws IOException {
        Optional<ApplicationReport> report = yarn.find(id);
        if (report.isEmpty()) {
            out.line("Application with id '" + id + "' doesn't exist in RM or Timeline Server.");
            return NOT_FOUND;
        }
        ApplicationText.printReport(report.get(), out);
        return 0;
    }

    /** Succeeds if any of them is known, as Hadoop's does. */
    private static int kill(YarnClient yarn, List<ApplicationId> ids, Output out) throws IOException {
        int exitCode = NOT_FOUND;
        for (ApplicationId id : ids) {
            Optional<ApplicationReport> report = yarn.find(id);
            if (report.isEmpty()) {
                out.line("Application with id '" + id + "' doesn't exist in RM.");
                continue;
            }
            exitCode = 0;
            if (!saysEnded(report.get(), out)) {
                out.line("Killing application " + id);
                yarn.kill(id);
            }
        }
        return exitCode;
    }

    private static int prioritize(YarnClient yarn, Arguments arguments, Output out) throws IOException {
        ApplicationId id = ApplicationId.parse(required(arguments, "-appId"));
        int wanted = (int) Arguments.number(
                "-updatePriority", required(arguments, "-updatePriority"), Integer.MIN_VALUE, Integer.MAX_VALUE);
        out.line("Updating priority of an application " + id);
        out.line(
                "Successfully updated the application " + id + " with priority '" + yarn.setPriority(id, wanted) + "'");
        return 0;
    }

    private static int move(YarnClient yarn, String idText, String queue, Output out) throws IOException {
        ApplicationId id = ApplicationId.parse(idText);
        if (!saysEnded(yarn.report(id), out)) {
            out.line("Moving application " + id + " to queue " + PlainText.escape(queue));
            yarn.moveToQueue(id, queue);
            out.line("Successfully completed move.");
        }
        return 0;
    }

    private static boolean saysEnded(ApplicationReport report, Output out) {
        if (report.state().hasEnded()) {
            out.line("Application " + report.id() + " has already finished ");
        }
        return report.state().hasEnded();
    }

    private static String required(Arguments arguments, String option) {
        return arguments.value(option).orElseThrow(() -> new UsageException("Give " + option + " too"));
    }

    private static ApplicationFilter filter(Arguments arguments) {
        Set<ApplicationState> states = ClientCommand.states(arguments, "-appStates", ApplicationState.class);
        return new ApplicationFilter(
                states.isEmpty()
                        ? EnumSet.of(ApplicationState.SUBMITTED, ApplicationState.ACCEPTED, ApplicationState.RUNNING)
                        : states,
                ClientCommand.items(arguments, "-appTypes").stream()
                        .map(type -> type.toUpperCase(Locale.ROOT))
                        .collect(Collectors.toSet()),
                Set.copyOf(ClientCommand.items(arguments, "-appTags")));
    }
}
