package org.minihadoop.shell.yarn;

import java.io.IOException;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.minihadoop.common.error.ClusterException;
import org.minihadoop.common.error.ErrorCode;
import org.minihadoop.shell.command.Arguments;
import org.minihadoop.shell.command.Command;
import org.minihadoop.shell.command.ExitCodes;
import org.minihadoop.shell.command.Output;
import org.minihadoop.shell.command.Session;
import org.minihadoop.shell.command.Syntax;
import org.minihadoop.shell.command.UsageException;
import org.minihadoop.yarn.client.YarnClient;
import org.minihadoop.yarn.protocol.ApplicationFilter;
import org.minihadoop.yarn.protocol.ApplicationId;
import org.minihadoop.yarn.protocol.ApplicationReport;
import org.minihadoop.yarn.protocol.ApplicationState;

/** {@code yarn application}, which Hadoop also knows as {@code yarn app}. */
record ApplicationCommand(String name) implements Command {
    private static final int NOT_FOUND = 255;

    @Override
    public Syntax syntax() {
        return Syntax.of(name, "List, describe or kill applications.")
                .style(Syntax.Style.ANY_ORDER)
                .flag("-list", "List those that have not ended, or those that the next three options pick.")
                .option("-appStates", "STATES", "Comma-separated states, or ALL.")
                .option("-appTypes", "TYPES", "Comma-separated types.")
                .option("-appTags", "TAGS", "Comma-separated tags.")
                .flag("-status", "Describe the application with this id.")
                .flag("-kill", "Kill the applications with these ids.")
                .operands("[ID...]", 0, Syntax.MANY);
    }

    @Override
    public Optional<ExitCodes> exitCodes() {
        return Optional.of(ExitCodes.ADMIN_COMMANDS);
    }

    @Override
    public int run(Arguments arguments, Session session) throws IOException {
        List<String> actions =
                Stream.of("-list", "-status", "-kill").filter(arguments::has).toList();
        if (actions.size() != 1) {
            throw new UsageException("Give one of -list, -status and -kill");
        }
        List<ApplicationId> ids =
                arguments.operands().stream().map(ApplicationId::parse).toList();
        if (arguments.has("-list") != ids.isEmpty() || (arguments.has("-status") && ids.size() > 1)) {
            throw new UsageException("-list takes no application id, -status takes one, and -kill one or more");
        }
        try (YarnClient yarn = new YarnClient(session.loadSettings(), session.identity())) {
            return switch (actions.get(0)) {
                case "-list" -> list(yarn, filter(arguments), session.out());
                case "-status" -> status(yarn, ids.get(0), session.out());
                default -> kill(yarn, ids, session.out());
            };
        }
    }

    private static int list(YarnClient yarn, ApplicationFilter filter, Output out) throws IOException {
        ApplicationText.printList(filter, yarn.list(filter), out);
        return 0;
    }

    private static int status(YarnClient yarn, ApplicationId id, Output out) throws IOException {
        Optional<ApplicationReport> report = find(yarn, id);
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
            Optional<ApplicationReport> report = find(yarn, id);
            if (report.isEmpty()) {
                out.line("Application with id '" + id + "' doesn't exist in RM.");
                continue;
            }
            exitCode = 0;
            if (report.get().state().hasEnded()) {
                out.line("Application " + id + " has already finished ");
            } else {
                out.line("Killing application " + id);
                yarn.kill(id);
            }
        }
        return exitCode;
    }

    private static Optional<ApplicationReport> find(YarnClient yarn, ApplicationId id) throws IOException {
        try {
            return Optional.of(yarn.report(id));
        } catch (ClusterException e) {
            if (e.is(ErrorCode.APPLICATION_NOT_FOUND)) {
                return Optional.empty();
            }
            throw e;
        }
    }

    private static ApplicationFilter filter(Arguments arguments) {
        Set<ApplicationState> states = EnumSet.noneOf(ApplicationState.class);
        for (String state : items(arguments, "-appStates", true)) {
            states.addAll(state.equals("ALL") ? EnumSet.allOf(ApplicationState.class) : Set.of(state(state)));
        }
        if (states.isEmpty()) {
            states = EnumSet.of(ApplicationState.SUBMITTED, ApplicationState.ACCEPTED, ApplicationState.RUNNING);
        }
        return new ApplicationFilter(states, items(arguments, "-appTypes", true), items(arguments, "-appTags", false));
    }

    private static ApplicationState state(String name) {
        try {
            return ApplicationState.valueOf(name);
        } catch (IllegalArgumentException e) {
            throw new UsageException(name + " is not ALL or one of " + Arrays.toString(ApplicationState.values()));
        }
    }

    private static Set<String> items(Arguments arguments, String option, boolean inUpperCase) {
        return arguments.values(option).stream()
                .flatMap(list -> Stream.of(list.split(",")))
                .map(item -> inUpperCase ? item.strip().toUpperCase(Locale.ROOT) : item.strip())
                .filter(item -> !item.isEmpty())
                .collect(Collectors.toSet());
    }
}
