package org.minihadoop.yarn.resourcemanager.applications;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import org.minihadoop.common.error.ClusterException;
import org.minihadoop.common.error.ErrorCode;
import org.minihadoop.yarn.heartbeat.NodeOrder;
import org.minihadoop.yarn.protocol.ApplicationState;
import org.minihadoop.yarn.protocol.AttemptId;
import org.minihadoop.yarn.protocol.AttemptReport;
import org.minihadoop.yarn.protocol.Container;
import org.minihadoop.yarn.protocol.ContainerId;
import org.minihadoop.yarn.protocol.MasterAddress;
import org.minihadoop.yarn.protocol.MasterRegistration;
import org.minihadoop.yarn.protocol.NodeReport;
import org.minihadoop.yarn.protocol.NodeState;
import org.minihadoop.yarn.protocol.ResourceRequest;
import org.minihadoop.yarn.protocol.Verdict;
import org.minihadoop.yarn.resourcemanager.scheduler.Scheduler;

/** Acts on what applications' masters say. */
public final class MasterCalls {
    private static final Duration LONGEST_WAIT = Duration.ofSeconds(30);

    private final Parts parts;
    private final Containers containers;
    private final Lifecycle lifecycle;

    MasterCalls(Parts parts, Containers containers, Lifecycle lifecycle) {
        this.parts = parts;
        this.containers = containers;
        this.lifecycle = lifecycle;
    }

    /** {@code held} is what the master had from an earlier ResourceManager; a stock master does not say. */
    public MasterRegistration register(AttemptId id, MasterAddress address, List<ContainerId> held)
            throws ClusterException {
        Application application = current(id);
        if (application.hasEnded()) {
            throw Lifecycle.attemptIsOver(id);
        }
        Attempt attempt = application.attempt;
        attempt.isRegistered = true;
        attempt.state = AttemptReport.State.RUNNING;
        attempt.address = new MasterAddress(address.host(), address.rpcPort(), MasterAddress.UNKNOWN.trackingUrl())
                .withTrackingUrl(address.trackingUrl());
        attempt.heardNanos = parts.clock().nanos();
        attempt.mailbox.restartNumbering();
        attempt.unaccountedFor.addAll(held);
        parts.table().touch(application);
        List<Container> earlier = new ArrayList<>();
        for (Application.Held running : application.containers.values()) {
            if (!running.grant().id().attempt().equals(id)) {
                earlier.add(containers.withToken(application, running.grant()));
            }
        }
        List<NodeReport> nodes = parts.nodes().reports(Set.of(NodeState.RUNNING));
        return new MasterRegistration(
                parts.scheduler().maximum(), application.description.queue(), earlier, nodes, true);
    }

    /** The reply comes once the scheduler has had its turn, and so holds whatever could be granted at once. */
    public CompletableFuture<AllocateCall.Reply> allocate(AttemptId id, AllocateCall call) throws ClusterException {
        Application application = registered(id);
        Mailbox mailbox = application.attempt.mailbox;
        Optional<AllocateCall.Reply> earlierReply = mailbox.earlierReplyTo(call.responseId());
        if (earlierReply.isPresent()) {
            return CompletableFuture.completedFuture(earlierReply.get());
        }
        long nowNanos = parts.clock().nanos();
        if (!application.hasEnded() && !mailbox.call.isHeld()) {
            application.attempt.heardNanos = nowNanos;
            apply(application, call);
        }
        parts.table().touch(application);
        long longestNanos =
                Math.min(LONGEST_WAIT.toNanos(), parts.config().masterExpiry().toNanos() / 2);
        return mailbox.call.hold(nowNanos + Math.min(call.patience().toNanos(), longestNanos));
    }

    public void hurry(AttemptId id, int responseId) throws ClusterException {
        Application application = registered(id);
        application.attempt.mailbox.hurry(responseId);
        parts.table().touch(application);
    }

    public void finish(AttemptId id, Verdict verdict) throws ClusterException {
        boolean isRepeat = parts.table()
                .retired(id.application())
                .map(SavedApplication::report)
                .filter(report -> report.state() == ApplicationState.FINISHED && report.attempt() == id.number())
                .isPresent();
        if (isRepeat) {
            return;
        }
        Application application = registered(id);
        if (!application.hasEnded()) {
            application.attempt.address = application.attempt.address.withTrackingUrl(verdict.trackingUrl());
            lifecycle.end(application, new Outcome(ApplicationState.FINISHED, verdict.status(), verdict.diagnostics()));
        }
    }

    /** Answers the call that is being held back, if there is news or its time is up. */
    void deliver(Application application) {
        Mailbox mailbox = application.attempt.mailbox;
        if (mailbox.call.isHeld()) {
            Scheduler scheduler = parts.scheduler();
            List<ContainerId> warnings = scheduler.preemptionWarnings(application.id);
            if (mailbox.isDue(warnings, parts.clock().nanos())) {
                mailbox.answer(
                        warnings,
                        scheduler.headroom(application.id),
                        parts.nodes().presentCount(),
                        application.description.priority());
            }
        }
    }

    private void apply(Application application, AllocateCall call) throws ClusterException {
        AllocateCall.Wishes wishes = call.wishes();
        List<ResourceRequest> asks = normalize(wishes.asks(), application.attempt.mailbox);
        for (ContainerId id : wishes.releases()) {
            if (!id.application().equals(application.id)) {
                throw new ClusterException(
                        ErrorCode.INVALID_MASTER_REQUEST,
                        "Cannot release " + id + ": it does not belong to " + application.id + ".");
            }
        }
        // Nothing below can refuse, so a refused call changes nothing.
        letNodesForget(application.attempt.mailbox.confirm());
        application.progress = Float.isNaN(call.progress()) ? 0 : Math.max(0, Math.min(1, call.progress()));
        application.attempt.address = application.attempt.address.withTrackingUrl(call.trackingUrl());
        for (ContainerId id : wishes.releases()) {
            release(application, id);
        }
        parts.scheduler().changeBlacklist(application.id, wishes.blacklistAdditions(), wishes.blacklistRemovals());
        if (!asks.isEmpty()) {
            parts.scheduler().ask(application.id, asks);
        }
    }

    private List<ResourceRequest> normalize(List<ResourceRequest> rows, Mailbox mailbox) throws ClusterException {
        List<ResourceRequest> normalized = new ArrayList<>();
        for (ResourceRequest row : rows) {
            boolean isTotal = row.place().equals(ResourceRequest.ANYWHERE);
            normalized.add(new ResourceRequest(
                    row.priority(),
                    row.requestId(),
                    row.place(),
                    row.count() > 0 ? parts.scheduler().normalize(row.resources()) : row.resources(),
                    isTotal ? row.count() - mailbox.unseenGrantsFor(row) : row.count(),
                    row.relaxLocality()));
        }
        return normalized;
    }

    /** An inherited container may be on a node that has not come back yet; it is stopped when that node does. */
    private void release(Application application, ContainerId id) {
        boolean mayRun = application.containers.containsKey(id) || containers.isAwaited(application, id);
        if (mayRun && !application.attempt.runsIn(id)) {
            lifecycle.stopContainer(application, Lifecycle.aborted(id, "Released by its master."));
        }
    }

    private void letNodesForget(List<Mailbox.Ending> endings) {
        for (Mailbox.Ending ending : endings) {
            if (ending.reporter().isPresent()) {
                parts.nodes()
                        .send(
                                ending.reporter().get(),
                                new NodeOrder.ForgetEnded(
                                        List.of(ending.status().id())));
            }
        }
    }

    private Application registered(AttemptId id) throws ClusterException {
        Application application = current(id);
        if (!application.attempt.isRegistered) {
            throw new ClusterException(
                    ErrorCode.MASTER_NOT_REGISTERED, "The master of " + id + " must register first.");
        }
        return application;
    }

    private Application current(AttemptId id) throws ClusterException {
        Application application = parts.table().live(id.application());
        if (application == null || !application.attempt.id.equals(id)) {
            throw Lifecycle.attemptIsOver(id);
        }
        return application;
    }
}
