package org.minihadoop.yarn.resourcemanager.applications;

import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import org.minihadoop.common.error.ClusterException;
import org.minihadoop.common.error.ErrorCode;
import org.minihadoop.common.security.Token;
import org.minihadoop.yarn.protocol.ApplicationId;
import org.minihadoop.yarn.protocol.ApplicationReport;
import org.minihadoop.yarn.protocol.AttemptId;
import org.minihadoop.yarn.protocol.AttemptReport;
import org.minihadoop.yarn.protocol.ContainerId;
import org.minihadoop.yarn.protocol.ContainerReport;
import org.minihadoop.yarn.protocol.ContainerStatus;
import org.minihadoop.yarn.protocol.Grant;
import org.minihadoop.yarn.protocol.Lifetime;
import org.minihadoop.yarn.protocol.NodeReport;
import org.minihadoop.yarn.protocol.NodeState;
import org.minihadoop.yarn.protocol.QueueReport;
import org.minihadoop.yarn.resourcemanager.nodes.HeldCall;
import org.minihadoop.yarn.resourcemanager.queues.QueuePlan;

/** Answers questions about applications, containers, nodes and queues. It changes nothing. */
public final class Reports {
    private static final Duration LONGEST_WAIT = Duration.ofSeconds(30);

    private final Parts parts;

    Reports(Parts parts) {
        this.parts = parts;
    }

    /** An unmanaged master's token is shown only if the viewer is its submitter. */
    public ApplicationReport application(ApplicationId id, String viewer) throws ClusterException {
        Application application = parts.table().live(id);
        return application != null ? report(application, viewer) : retired(id).report();
    }

    /** The report once it differs from the one that was seen, or when the caller's patience ends. */
    public CompletableFuture<ApplicationReport> awaitChange(
            ApplicationId id, String viewer, ApplicationReport.Milestone seen, Duration patience)
            throws ClusterException {
        Application application = parts.table().live(id);
        if (application == null) {
            return CompletableFuture.completedFuture(retired(id).report());
        }
        HeldCall<Boolean> call = new HeldCall<>();
        application.watchers.add(new Application.Watcher(seen, call));
        parts.table().touch(application);
        long deadlineNanos = parts.clock().nanos() + Math.min(patience.toNanos(), LONGEST_WAIT.toNanos());
        return call.hold(deadlineNanos).thenApply(due -> report(application, viewer));
    }

    /** Newest first. */
    public List<ApplicationReport> applications(String viewer) {
        List<ApplicationReport> reports = new ArrayList<>();
        parts.table().allLive().forEach(application -> reports.add(report(application, viewer)));
        parts.table().allRetired().forEach(saved -> reports.add(saved.report()));
        reports.sort(Comparator.comparing(ApplicationReport::id).reversed());
        return reports;
    }

    public List<AttemptReport> attempts(ApplicationId id) throws ClusterException {
        Application application = parts.table().live(id);
        return application != null ? application.attempts() : retired(id).attempts();
    }

    public AttemptReport attempt(AttemptId id) throws ClusterException {
        return attempts(id.application()).stream()
                .filter(attempt -> attempt.id().equals(id))
                .findAny()
                .orElseThrow(() -> new ClusterException(
                        ErrorCode.ATTEMPT_NOT_FOUND,
                        "There is no attempt " + id + ". 'yarn applicationattempt -list " + id.application()
                                + "' shows those there are."));
    }

    /** The containers that an attempt holds now, those that it took over from an earlier one too. */
    public List<ContainerReport> containers(AttemptId id) throws ClusterException {
        attempt(id);
        Application application = parts.table().live(id.application());
        if (application == null || !application.attempt.id.equals(id)) {
            return List.of();
        }
        return application.containers.values().stream()
                .map(held -> report(application, held))
                .toList();
    }

    public ContainerReport container(ContainerId id) throws ClusterException {
        attempts(id.application());
        Application application = parts.table().live(id.application());
        Application.Held held = application == null ? null : application.containers.get(id);
        if (application == null || held == null) {
            throw new ClusterException(
                    ErrorCode.CONTAINER_NOT_FOUND,
                    "The container " + id + " is not running. If it has ended, 'yarn logs -applicationId "
                            + id.application() + "' shows its output.");
        }
        return report(application, held);
    }

    /** The nodes in these states; all of them if none is given. */
    public List<NodeReport> nodes(Set<NodeState> states) {
        return parts.nodes().reports(states);
    }

    public Optional<QueueReport> queue(String name) {
        return queuePlan().find(name).map(queue -> parts.scheduler().queueReport(queue.path()));
    }

    public QueuePlan queuePlan() {
        return parts.scheduler().queuePlan();
    }

    /** Answers the clients that have waited long enough, or whose application has moved on. */
    void deliver(Application application) {
        if (application.watchers.isEmpty()) {
            return;
        }
        ApplicationReport.Milestone now = application.milestone(whyWaiting(application));
        long nowNanos = parts.clock().nanos();
        for (Iterator<Application.Watcher> watchers = application.watchers.iterator(); watchers.hasNext(); ) {
            Application.Watcher watcher = watchers.next();
            if (watcher.call().isDue(application.hasEnded() || !watcher.seen().equals(now), nowNanos)) {
                watchers.remove();
                watcher.call().answer(true);
            }
        }
    }

    private ApplicationReport report(Application application, String viewer) {
        boolean showsToken =
                application.submission.master().isEmpty() && !application.hasEnded() && viewer.equals(application.user);
        Optional<Token> token = showsToken
                ? Optional.of(parts.tokens().forMaster(application.user, application.attempt.id))
                : Optional.empty();
        return application.report(whyWaiting(application), token, parts.clock().millis());
    }

    private String whyWaiting(Application application) {
        return application.hasEnded()
                ? ""
                : parts.scheduler().whyWaiting(application.id).orElse("");
    }

    private ContainerReport report(Application application, Application.Held held) {
        Grant grant = held.grant();
        String nodeUrl = "http://" + parts.nodes().httpAddress(grant.node());
        String logUrl = nodeUrl + "/node/containerlogs/" + grant.id() + "/"
                + URLEncoder.encode(application.user, StandardCharsets.UTF_8);
        return new ContainerReport(
                grant, ContainerStatus.running(grant.id()), Lifetime.since(held.startMillis()), nodeUrl, logUrl);
    }

    private SavedApplication retired(ApplicationId id) throws ClusterException {
        Optional<SavedApplication> saved = parts.table().retired(id);
        if (saved.isEmpty()) {
            throw new ClusterException(
                    ErrorCode.APPLICATION_NOT_FOUND,
                    "There is no application " + id
                            + ". 'yarn application -list -appStates ALL' shows those that are remembered.");
        }
        return saved.get();
    }
}
