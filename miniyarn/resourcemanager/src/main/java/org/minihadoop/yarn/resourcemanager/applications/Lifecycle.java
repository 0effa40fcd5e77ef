package org.minihadoop.yarn.resourcemanager.applications;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import org.minihadoop.common.error.ClusterException;
import org.minihadoop.common.error.ErrorCode;
import org.minihadoop.common.security.Token;
import org.minihadoop.yarn.heartbeat.NodeOrder;
import org.minihadoop.yarn.protocol.ApplicationState;
import org.minihadoop.yarn.protocol.AttemptId;
import org.minihadoop.yarn.protocol.AttemptReport;
import org.minihadoop.yarn.protocol.ContainerId;
import org.minihadoop.yarn.protocol.ContainerStatus;
import org.minihadoop.yarn.protocol.Description;
import org.minihadoop.yarn.protocol.ExitStatus;
import org.minihadoop.yarn.protocol.Grant;
import org.minihadoop.yarn.protocol.LaunchContext;
import org.minihadoop.yarn.protocol.NodeId;
import org.minihadoop.yarn.protocol.Submission;
import org.minihadoop.yarn.resourcemanager.scheduler.Admission;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Takes an application from its admission, through its attempts, to its end. */
final class Lifecycle {
    private static final Logger LOG = LoggerFactory.getLogger(Lifecycle.class);
    /** Failures that are the cluster's doing do not count against an application, but they cannot go on for ever. */
    private static final int MOST_FORGIVEN_ATTEMPTS = 100;

    private final Parts parts;
    private final Containers containers;

    Lifecycle(Parts parts, Containers containers) {
        this.parts = parts;
        this.containers = containers;
    }

    /** For a new application, and for one restored after a restart, whose master may be running. */
    void admit(Application application) {
        parts.table().add(application);
        Description description = application.description;
        parts.scheduler()
                .add(new Admission(
                        application.attempt.id, application.user, description.queue(), description.priority()));
        beginAttempt(application);
    }

    void onGranted(Grant grant) {
        Application application = requireNonNull(parts.table().live(grant.id().application()));
        containers.onGranted(application, grant);
        parts.table().touch(application);
        if (grant.isMaster()) {
            launchMaster(application, grant);
        } else {
            application.attempt.mailbox.granted.add(containers.withToken(application, grant));
        }
    }

    /** {@code reporter} is the node that told of it; it is empty when the end is the ResourceManager's own doing. */
    void onContainerEnded(Application application, ContainerStatus status, Optional<NodeId> reporter) {
        containers.drop(application, status.id());
        parts.table().touch(application);
        if (!application.attempt.runsIn(status.id())) {
            application.attempt.mailbox.ended.add(new Mailbox.Ending(status, reporter));
        } else if (application.hasEnded()) {
            retire(application);
        } else {
            boolean isClustersDoing = ExitStatus.isClustersDoing(status.exitStatus());
            String how = isClustersDoing
                    ? "was taken away"
                    : "exited with status " + status.exitStatus() + " before it said that it was done";
            failAttempt(
                    application,
                    ("The master in " + status.id() + " " + how + ". " + status.diagnostics()).strip(),
                    isClustersDoing);
        }
    }

    void stopContainer(Application application, ContainerStatus status) {
        containers.stop(application, status);
        onContainerEnded(application, status, Optional.empty());
    }

    /** Starts another attempt, or fails the application if it has had its share. */
    void failAttempt(Application application, String why, boolean isClustersDoing) {
        Attempt failed = application.attempt;
        LOG.info("{} failed: {}", failed.id, why);
        if (!mayTryAgain(application, isClustersDoing)) {
            String attempts =
                    failed.id.number() == 1 ? "" : "All " + failed.id.number() + " attempts failed. The last: ";
            end(
                    application,
                    Outcome.failed(
                            attempts + why + "\nSee its logs with 'yarn logs -applicationId " + application.id + "'."));
            return;
        }
        long nowMillis = parts.clock().millis();
        failed.end(AttemptReport.State.FAILED, Outcome.shorten(why), nowMillis);
        failed.mailbox.call.refuse(attemptIsOver(failed.id));
        if (failed.master != null && !isClustersDoing) {
            parts.scheduler().avoidForMaster(application.id, failed.master.node());
        }
        boolean keepsContainers = application.submission.retries().keepsContainers();
        stopContainers(application, grant -> grant.isMaster() || !keepsContainers, "Its attempt failed.");
        parts.scheduler().dropAsks(application.id);
        application.startNextAttempt(nowMillis);
        if (keepsContainers) {
            application.attempt.mailbox.ended.addAll(failed.mailbox.ended);
            failed.mailbox.granted.forEach(
                    unheardOf -> containers.stop(application, aborted(unheardOf.id(), "Its attempt failed.")));
        }
        parts.scheduler().startAttempt(application.attempt.id);
        beginAttempt(application);
        parts.table().save(application);
    }

    /** A master that has given its own verdict is left to exit by itself, as it may still be answering clients. */
    void end(Application application, Outcome outcome) {
        LOG.info("{} ended: {}, {}", application.id, outcome.state(), outcome.status());
        application.end(outcome, parts.clock().millis());
        application.attempt.heardNanos = parts.clock().nanos();
        boolean masterLingers = outcome.state() == ApplicationState.FINISHED;
        stopContainers(application, grant -> !(grant.isMaster() && masterLingers), "Its application ended.");
        application.attempt.mailbox.granted.clear();
        parts.scheduler().dropAsks(application.id);
        parts.table().save(application);
        if (application.containers.isEmpty()) {
            retire(application);
        }
    }

    void expireSilentMaster(Application application) {
        Attempt attempt = application.attempt;
        Duration expiry = parts.config().masterExpiry();
        if (attempt.state == AttemptReport.State.SCHEDULED
                || parts.clock().nanos() - attempt.heardNanos <= expiry.toNanos()) {
            return;
        }
        if (application.hasEnded()) {
            stopContainers(application, grant -> true, "It did not exit after its application had finished.");
            retire(application);
        } else {
            failAttempt(
                    application,
                    "The master said nothing to the ResourceManager for " + expiry.toMillis()
                            + " ms (yarn.am.liveness-monitor.expiry-interval-ms).",
                    false);
        }
    }

    static ContainerStatus aborted(ContainerId id, String why) {
        return ContainerStatus.ended(id, ExitStatus.ABORTED, why);
    }

    static ClusterException attemptIsOver(AttemptId id) {
        return new ClusterException(
                ErrorCode.ATTEMPT_NOT_FOUND, "The attempt " + id + " is over, so its master must exit.");
    }

    private void beginAttempt(Application application) {
        Attempt attempt = application.attempt;
        Optional<Submission.Master> master = application.submission.master();
        if (master.isPresent() && attempt.master == null) {
            parts.scheduler().askForMaster(application.id, master.get().resources());
        } else {
            awaitRegistration(attempt);
        }
    }

    private void awaitRegistration(Attempt attempt) {
        attempt.state = AttemptReport.State.LAUNCHED;
        attempt.heardNanos = parts.clock().nanos();
    }

    private void launchMaster(Application application, Grant grant) {
        application.attempt.master = grant;
        awaitRegistration(application.attempt);
        LaunchContext submitted = application.submission.master().orElseThrow().launch();
        Map<String, String> environment = new LinkedHashMap<>(submitted.environment());
        environment.put("APP_SUBMIT_TIME_ENV", Long.toString(application.startMillis()));
        environment.put("APPLICATION_WEB_PROXY_BASE", "/proxy/" + application.id);
        Token token = parts.tokens().forMaster(application.user, application.attempt.id);
        LaunchContext launch = new LaunchContext(
                submitted.commands(),
                environment,
                submitted.resources(),
                submitted.credentials().withToken(token.kind(), token),
                submitted.serviceData());
        parts.nodes().send(grant.node(), new NodeOrder.StartMaster(grant, application.user, launch));
        parts.table().save(application);
    }

    private boolean mayTryAgain(Application application, boolean isClustersDoing) {
        long nowMillis = parts.clock().millis();
        long memoryMillis = application.submission.retries().failureMemoryMillis();
        if (memoryMillis > 0) {
            application.failureMillis.removeIf(millis -> nowMillis - millis > memoryMillis);
        }
        if (!isClustersDoing || application.attempt.id.number() > MOST_FORGIVEN_ATTEMPTS) {
            application.failureMillis.add(nowMillis);
        }
        return application.submission.master().isPresent()
                && application.failureMillis.size() < parts.config().attemptsFor(application.submission);
    }

    private void stopContainers(Application application, Predicate<Grant> isDoomed, String why) {
        int exitStatus = application.hasEnded()
                ? ExitStatus.KILLED_AFTER_APPLICATION_END
                : ExitStatus.KILLED_BY_RESOURCE_MANAGER;
        for (Application.Held held : List.copyOf(application.containers.values())) {
            if (isDoomed.test(held.grant())) {
                containers.stop(application, ContainerStatus.ended(held.grant().id(), exitStatus, why));
            }
        }
    }

    private void retire(Application application) {
        application.attempt.mailbox.call.refuse(attemptIsOver(application.attempt.id));
        for (NodeId node : application.nodes) {
            parts.nodes().finishApplication(node, application.id);
        }
        parts.scheduler().remove(application.id);
        parts.table().retire(application.save(parts.clock().millis()));
    }
}
