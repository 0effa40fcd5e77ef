package org.minihadoop.shell.yarn;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import java.util.stream.Collectors;
import org.minihadoop.common.error.ClusterException;
import org.minihadoop.common.error.ErrorCode;
import org.minihadoop.common.settings.Settings;
import org.minihadoop.shell.command.Arguments;
import org.minihadoop.shell.command.Command;
import org.minihadoop.shell.command.ExitCodes;
import org.minihadoop.shell.command.Session;
import org.minihadoop.shell.command.Syntax;
import org.minihadoop.shell.command.UsageException;
import org.minihadoop.yarn.client.YarnClient;
import org.minihadoop.yarn.protocol.ApplicationId;
import org.minihadoop.yarn.protocol.AttemptId;
import org.minihadoop.yarn.protocol.AttemptReport;
import org.minihadoop.yarn.protocol.ContainerId;

/** {@code yarn logs}. */
public final class LogsCommand implements Command {
    @Override
    public Syntax syntax() {
        return Syntax.of("logs", "Print the logs of an application's containers, while it runs or after it has ended.")
                .style(Syntax.Style.ANY_ORDER)
                .option("-applicationId", "ID", "The application.")
                .option("-applicationAttemptId", "ID", "Only this attempt's containers.")
                .option("-containerId", "ID", "Only this container.")
                .option(
                        "-am",
                        "ATTEMPTS",
                        "Only the masters of these attempts: numbers with commas, -1 for the last, or ALL.")
                .option("-nodeAddress", "HOST:PORT", "Only this node's containers.")
                .option("-log_files", "NAMES", "Only the files with these comma-separated names, or ALL.")
                .option("-log_files_pattern", "REGEX", "Only the files whose names match.")
                .option("-size", "BYTES", "Only the start of each file, or its end if the number is negative.")
                .option("-out", "DIRECTORY", "Write them to DIRECTORY/NODE/CONTAINER instead of printing them.")
                .option(
                        "-appOwner",
                        "USER",
                        "Fail if another user is known to have submitted it. Logs are found without it.")
                .flag("-show_container_log_info", "List the files instead of printing them.");
    }

    @Override
    public Optional<ExitCodes> exitCodes() {
        return Optional.of(ExitCodes.ADMIN_COMMANDS);
    }

    @Override
    public int run(Arguments arguments, Session session) throws IOException {
        Optional<ContainerId> container = arguments.value("-containerId").map(ContainerId::parse);
        Optional<AttemptId> attempt = arguments
                .value("-applicationAttemptId")
                .map(AttemptId::parse)
                .or(() -> container.map(ContainerId::attempt));
        ApplicationId application = arguments
                .value("-applicationId")
                .map(ApplicationId::parse)
                .or(() -> attempt.map(AttemptId::application))
                .orElseThrow(() -> new UsageException("Give -applicationId, -applicationAttemptId or -containerId"));
        Predicate<ContainerId> isWanted = id ->
                container.orElse(id).equals(id) && attempt.orElse(id.attempt()).equals(id.attempt());
        Optional<LogFolder> folder = arguments.value("-out").map(Path::of).map(LogFolder::new);
        if (folder.isPresent() && arguments.has("-show_container_log_info")) {
            throw new UsageException("Give -out or -show_container_log_info, not both");
        }
        Settings settings = session.loadSettings();
        try (YarnClient yarn = new YarnClient(settings, session.identity())) {
            if (arguments.has("-am")) {
                isWanted = isWanted.and(
                        masters(yarn.attempts(application), ClientCommand.items(arguments, "-am"))::contains);
            }
            LogPrinter printer = new LogPrinter(session.out(), folder, selection(arguments, isWanted));
            LogSources sources = new LogSources(application, arguments.value("-nodeAddress"), session, printer);
            if (arguments.has("-appOwner")) {
                sources.requireOwner(arguments.value("-appOwner").orElseThrow(), yarn);
            }
            // In this order, since a node lets go of logs only once the DFS has them.
            sources.readFromNodes(yarn);
            sources.readFromDfs(settings);
            if (!printer.hasPrinted()) {
                throw new ClusterException(
                        ErrorCode.FILE_NOT_FOUND,
                        "Found no such logs of " + application
                                + ". Check the ids with 'yarn application -list -appStates ALL'. Logs that are all empty are not kept.");
            }
            return 0;
        }
    }

    private static LogPrinter.Selection selection(Arguments arguments, Predicate<ContainerId> isWanted) {
        List<String> names = ClientCommand.items(arguments, "-log_files");
        Predicate<String> matches =
                pattern(arguments.value("-log_files_pattern").orElse("")).asPredicate();
        Predicate<String> isNamed = name -> names.isEmpty() || names.contains("ALL") || names.contains(name);
        long bytes = arguments
                .value("-size")
                .map(size -> Arguments.number("-size", size, -Long.MAX_VALUE, Long.MAX_VALUE))
                .orElse(Long.MAX_VALUE);
        return new LogPrinter.Selection(
                file -> isWanted.test(file.container()) && isNamed.and(matches).test(file.fileName()),
                bytes,
                arguments.has("-show_container_log_info"));
    }

    private static Set<ContainerId> masters(List<AttemptReport> attempts, List<String> wanted) {
        Set<Long> numbers = new HashSet<>();
        for (String item : wanted) {
            long number = item.equals("ALL") ? 0 : Arguments.number("-am", item, -1, Integer.MAX_VALUE);
            numbers.add(
                    number < 0
                            ? attempts.stream()
                                    .mapToLong(attempt -> attempt.id().number())
                                    .max()
                                    .orElse(number)
                            : number);
        }
        return attempts.stream()
                .filter(attempt -> wanted.contains("ALL")
                        || numbers.contains((long) attempt.id().number()))
                .flatMap(attempt -> attempt.masterContainer().stream())
                .collect(Collectors.toSet());
    }

    private static Pattern pattern(String text) {
        try {
            return Pattern.compile(text);
        } catch (PatternSyntaxException e) {
            throw new UsageException("-log_files_pattern is not a regular expression: " + e.getDescription());
        }
    }
}
