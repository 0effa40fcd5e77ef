package org.minihadoop.shell.yarn;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.minihadoop.common.error.ClusterException;
import org.minihadoop.common.error.ErrorCode;
import org.minihadoop.common.settings.Settings;
import org.minihadoop.shell.command.Console;
import org.minihadoop.yarn.client.Demand;
import org.minihadoop.yarn.client.MasterClient;
import org.minihadoop.yarn.client.YarnClient;
import org.minihadoop.yarn.protocol.Allocation;
import org.minihadoop.yarn.protocol.ApplicationId;
import org.minihadoop.yarn.protocol.ApplicationReport;
import org.minihadoop.yarn.protocol.Container;
import org.minihadoop.yarn.protocol.ContainerId;
import org.minihadoop.yarn.protocol.ContainerStatus;
import org.minihadoop.yarn.protocol.Description;
import org.minihadoop.yarn.protocol.ExitStatus;
import org.minihadoop.yarn.protocol.FinalStatus;
import org.minihadoop.yarn.protocol.MasterAddress;
import org.minihadoop.yarn.protocol.Resource;
import org.minihadoop.yarn.protocol.Submission;
import org.minihadoop.yarn.protocol.Verdict;

/** The application behind {@code yarn run}. Its master is unmanaged: it runs here, so it needs no container or jar. */
final class CommandApplication {
    private static final Duration HEARTBEAT = Duration.ofSeconds(1);
    private static final int HIGHEST_EXIT_CODE = 255;

    private final YarnClient yarn;
    private final ApplicationId id;
    private final Relays relays;
    private final Console console;
    private final Deque<Integer> waiting = new ArrayDeque<>();
    private final Map<ContainerId, Integer> running = new HashMap<>();
    private final List<Integer> failures = new ArrayList<>();
    private String reasonForWaiting = "";

    CommandApplication(YarnClient yarn, ApplicationId id, Relays relays, Console console) {
        this.yarn = yarn;
        this.id = id;
        this.relays = relays;
        this.console = console;
    }

    /** Returns the exit code of the first copy that failed, or 0. */
    int run(Settings settings, Description description, Demand demand) throws IOException {
        IntStream.range(0, demand.count()).forEach(waiting::add);
        yarn.submit(Submission.unmanaged(id, description));
        ApplicationReport report =
                yarn.await(id, accepted -> accepted.masterToken().isPresent());
        try (MasterClient master =
                new MasterClient(settings, report.masterToken().orElseThrow(() -> endedEarly(report)))) {
            master.register(MasterAddress.UNKNOWN);
            master.want(demand);
            while (!waiting.isEmpty() || !running.isEmpty()) {
                hear(master.awaitNews(HEARTBEAT), master, demand.resources());
                master.setProgress(1 - (float) (waiting.size() + running.size()) / demand.count());
                relays.throwIfBroken();
            }
            while (!relays.awaitAll(HEARTBEAT)) {
                master.awaitNews(Duration.ZERO);
            }
            master.finish(
                    failures.isEmpty()
                            ? new Verdict(FinalStatus.SUCCEEDED, "", "")
                            : new Verdict(
                                    FinalStatus.FAILED,
                                    failures.size() + " of " + demand.count() + " copies failed.",
                                    ""));
            return failures.isEmpty() ? 0 : failures.get(0);
        } catch (ClusterException failure) {
            throw failure.is(ErrorCode.ATTEMPT_NOT_FOUND) ? endedEarly(yarn.report(id)) : failure;
        }
    }

    private void hear(Allocation news, MasterClient master, Resource size) throws IOException {
        for (Container container : news.granted()) {
            Integer copy = waiting.poll();
            if (copy == null) {
                master.release(container.id());
            } else {
                running.put(container.id(), copy);
                relays.start(copy, container, master);
            }
        }
        for (ContainerStatus status : news.ended()) {
            Integer copy = running.remove(status.id());
            if (copy != null && ExitStatus.isClustersDoing(status.exitStatus())) {
                relays.abandon(status.id(), describe(copy, "was lost, and runs again", status));
                waiting.addFirst(copy);
                master.want(Demand.anywhere(0, size, waiting.size()));
            } else if (copy != null && status.exitStatus() != ExitStatus.SUCCESS) {
                relays.warnAfterOutput(status.id(), describe(copy, "failed", status));
                failures.add(
                        status.exitStatus() > 0 && status.exitStatus() <= HIGHEST_EXIT_CODE ? status.exitStatus() : 1);
            }
        }
        if (news.ended().isEmpty() && running.isEmpty()) {
            explainWait();
        }
    }

    private void explainWait() throws IOException {
        String reason = yarn.report(id).diagnostics();
        if (!reason.isEmpty() && !reason.equals(reasonForWaiting)) {
            console.warn(id + ": " + reason);
        }
        reasonForWaiting = reason;
    }

    /** The rest of the diagnostics repeat the errors that the user has just seen. */
    private static String describe(int copy, String fate, ContainerStatus status) {
        return "Copy " + copy + " in " + status.id() + " " + fate + ". "
                + status.diagnostics().lines().findFirst().orElse("");
    }

    private ClusterException endedEarly(ApplicationReport report) {
        return new ClusterException(
                ErrorCode.APPLICATION_REFUSED, id + " is " + report.state() + ". " + report.diagnostics());
    }
}
