package org.minihadoop.shell.job;

import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.minihadoop.common.error.BadInputException;
import org.minihadoop.common.error.ClusterException;
import org.minihadoop.common.error.ErrorCode;
import org.minihadoop.common.settings.Settings;
import org.minihadoop.dfs.client.FileSystems;
import org.minihadoop.mapreduce.engine.control.AttemptSummary;
import org.minihadoop.mapreduce.engine.id.JobId;
import org.minihadoop.mapreduce.engine.report.HistoryFiles;
import org.minihadoop.mapreduce.engine.report.JobReport;
import org.minihadoop.mapreduce.engine.stored.StoredPath;
import org.minihadoop.mapreduce.engine.submission.JobLookup;
import org.minihadoop.shell.command.Arguments;
import org.minihadoop.shell.command.Command;
import org.minihadoop.shell.command.ExitCodes;
import org.minihadoop.shell.command.Output;
import org.minihadoop.shell.command.Session;
import org.minihadoop.shell.command.Syntax;
import org.minihadoop.shell.command.UsageException;
import org.minihadoop.shell.yarn.LogsCommand;

/** {@code mapred job}. */
public final class JobCommand implements Command {
    private static final int REFUSED = 255;
    private static final List<Action> ACTIONS = List.of(
            new Action("-list", "[all]", 0, 1, "List the jobs that have not ended, or all of them."),
            new Action("-status", "JOB", 1, 1, "Show a job's progress and counters."),
            new Action("-counter", "JOB GROUP NAME", 3, 3, "Print one counter."),
            new Action("-kill", "JOB", 1, 1, "End a job, and discard its output."),
            new Action(
                    "-history", "[all] JOB|FILE", 1, 2, "Show a job's timings and failures; with all, every attempt."),
            new Action(
                    "-logs", "JOB [ATTEMPT]", 1, 2, "Print the logs of a job, or of the worker that ran an attempt."));

    private record Action(String flag, String operands, int least, int most, String summary) {}

    @Override
    public Syntax syntax() {
        Syntax syntax = Syntax.of("job", "List, describe or kill MapReduce jobs.");
        for (Action action : ACTIONS) {
            syntax.flag(action.flag(), action.operands() + ": " + action.summary());
        }
        return syntax.operands("[ARGUMENT...]", 0, Syntax.MANY);
    }

    @Override
    public Optional<ExitCodes> exitCodes() {
        return Optional.of(ExitCodes.ADMIN_COMMANDS);
    }

    @Override
    public int run(Arguments arguments, Session session) throws IOException {
        String action = actionOf(arguments);
        Settings settings = session.loadSettings();
        Output out = session.out();
        try (FileSystems fileSystems = new FileSystems(settings, session.identity());
                JobLookup jobs = new JobLookup(settings, session.identity(), fileSystems)) {
            if (action.equals("-list")) {
                JobText.printList(jobs.list(hasAll(arguments, 1)), out);
                return 0;
            }
            boolean all = action.equals("-history") && hasAll(arguments, 2);
            String name = arguments.operand(all ? 1 : 0);
            Optional<JobReport> found = action.equals("-history") && name.contains("/")
                    ? Optional.of(HistoryFiles.read(StoredPath.of(fileSystems, name)))
                    : jobs.find(JobId.parse(name));
            if (found.isEmpty()) {
                out.line("Could not find job " + name);
                return REFUSED;
            }
            JobReport job = found.get();
            switch (action) {
                case "-status" -> JobText.printStatus(job, out);
                case "-counter" -> out.line(Long.toString(counter(job, arguments.operand(1), arguments.operand(2))));
                case "-history" -> HistoryText.print(job, all, out);
                case "-logs" -> {
                    return logs(job, arguments.operandsFrom(1), session);
                }
                default -> {
                    return kill(job, jobs, out);
                }
            }
            return 0;
        }
    }

    private static String actionOf(Arguments arguments) {
        List<Action> given =
                ACTIONS.stream().filter(action -> arguments.has(action.flag())).toList();
        if (given.size() != 1) {
            throw new UsageException(
                    "Give one of " + ACTIONS.stream().map(Action::flag).collect(Collectors.joining(", ")));
        }
        Action action = given.get(0);
        int count = arguments.operands().size();
        if (count < action.least() || count > action.most()) {
            throw new UsageException(action.flag() + " takes " + action.operands());
        }
        return action.flag();
    }

    /** The word comes first, if there are this many. */
    private static boolean hasAll(Arguments arguments, int operands) {
        boolean isGiven = arguments.operands().size() == operands;
        if (isGiven && !arguments.operand(0).equals("all")) {
            throw new UsageException("Expected 'all', not '" + arguments.operand(0) + "'");
        }
        return isGiven;
    }

    /** A counter that nothing has touched is zero, as in Hadoop. */
    private static long counter(JobReport job, String group, String name) throws ClusterException {
        if (job.counters().groups().isEmpty()) {
            throw new ClusterException(
                    ErrorCode.FAILED,
                    "Counters are not available for " + job.info().id() + ".");
        }
        return job.counters().groups().getOrDefault(group, Map.of()).getOrDefault(name, 0L);
    }

    private static int kill(JobReport job, JobLookup jobs, Output out) throws IOException {
        JobId id = job.info().id();
        if (job.end().isPresent()) {
            out.line("Could not kill the job " + id + ", as it has already ended: " + JobText.stateOf(job) + ".");
            return REFUSED;
        }
        jobs.kill(id);
        out.line("Killed job " + id);
        return 0;
    }

    private static int logs(JobReport job, List<String> attempt, Session session) throws IOException {
        Map<String, List<String>> options = new HashMap<>();
        options.put("-applicationId", List.of(job.info().id().application().toString()));
        for (String id : attempt) {
            AttemptSummary found = job.attempts().stream()
                    .filter(summary -> summary.id().toString().equals(id))
                    .findFirst()
                    .orElseThrow(() -> new BadInputException(id + " is not an attempt of that job that has ended."
                            + " 'mapred job -history all " + job.info().id() + "' lists them."));
            options.put("-containerId", List.of(found.place().worker().name()));
        }
        return new LogsCommand().run(new Arguments(options, List.of()), session);
    }
}
