package org.minihadoop.yarn.resourcemanager.applications;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.minihadoop.common.security.Token;
import org.minihadoop.yarn.protocol.ApplicationId;
import org.minihadoop.yarn.protocol.ApplicationReport;
import org.minihadoop.yarn.protocol.ApplicationState;
import org.minihadoop.yarn.protocol.AttemptId;
import org.minihadoop.yarn.protocol.AttemptReport;
import org.minihadoop.yarn.protocol.ContainerId;
import org.minihadoop.yarn.protocol.Description;
import org.minihadoop.yarn.protocol.FinalStatus;
import org.minihadoop.yarn.protocol.Grant;
import org.minihadoop.yarn.protocol.Lifetime;
import org.minihadoop.yarn.protocol.NodeId;
import org.minihadoop.yarn.protocol.Submission;
import org.minihadoop.yarn.resourcemanager.nodes.HeldCall;

/** An application from its submission until its last container has gone. */
final class Application {
    private static final int PAST_ATTEMPTS_KEPT = 100;

    /** A container that it holds, and since when. */
    record Held(Grant grant, long startMillis) {}

    /** A client that waits for its report to differ from the one that it saw. */
    record Watcher(ApplicationReport.Milestone seen, HeldCall<Boolean> call) {}

    final ApplicationId id;
    final String user;
    final Submission submission;
    final Map<ContainerId, Held> containers = new LinkedHashMap<>();
    /** Where it has, or has had, containers. */
    final Set<NodeId> nodes = new LinkedHashSet<>();
    /** Containers granted before a restart that have ended since, and must not be adopted or reported again. */
    final Set<ContainerId> endedInherited = new HashSet<>();

    final List<Long> failureMillis = new ArrayList<>();
    final List<Watcher> watchers = new ArrayList<>();
    final UsageMeter usage = new UsageMeter();

    /** With its queue's full path. */
    Description description;

    Attempt attempt;
    float progress;

    private final List<AttemptReport> pastAttempts = new ArrayList<>();
    private Lifetime lifetime;
    private Optional<Outcome> outcome = Optional.empty();

    Application(Submission submission, String user, long startMillis) {
        this.id = submission.id();
        this.user = user;
        this.submission = submission;
        this.description = submission.description();
        this.lifetime = Lifetime.since(startMillis);
        this.attempt = new Attempt(new AttemptId(id, 1), startMillis);
    }

    static Application restore(SavedApplication saved, SavedApplication.Unfinished unfinished) {
        ApplicationReport report = saved.report();
        Application application = new Application(
                unfinished.submission(), report.user(), report.lifetime().startMillis());
        application.description = report.description();
        application.usage.restore(report.usage());
        application.failureMillis.addAll(unfinished.failureMillis());
        application.pastAttempts.addAll(saved.attempts());
        AttemptReport latest = application.pastAttempts.remove(saved.attempts().size() - 1);
        application.attempt = new Attempt(latest.id(), latest.lifetime().startMillis());
        application.attempt.master = unfinished.master().orElse(null);
        return application;
    }

    long startMillis() {
        return lifetime.startMillis();
    }

    boolean hasEnded() {
        return outcome.isPresent();
    }

    ApplicationState state() {
        if (outcome.isPresent()) {
            return outcome.get().state();
        }
        return attempt.isRegistered ? ApplicationState.RUNNING : ApplicationState.ACCEPTED;
    }

    void startNextAttempt(long nowMillis) {
        pastAttempts.add(attempt.report());
        if (pastAttempts.size() > PAST_ATTEMPTS_KEPT) {
            pastAttempts.remove(0);
        }
        attempt = new Attempt(new AttemptId(id, attempt.id.number() + 1), nowMillis);
        progress = 0;
    }

    void end(Outcome end, long nowMillis) {
        outcome = Optional.of(end);
        lifetime = lifetime.until(nowMillis);
        progress = 1;
        attempt.end(end.attemptState(), end.diagnostics(), nowMillis);
    }

    /** Whether a container of one of its attempts is the business of the master that it has now. */
    boolean wants(ContainerId container) {
        return !hasEnded()
                && (container.attempt().equals(attempt.id)
                        || submission.retries().keepsContainers());
    }

    List<AttemptReport> attempts() {
        List<AttemptReport> attempts = new ArrayList<>(pastAttempts);
        attempts.add(attempt.report());
        return attempts;
    }

    ApplicationReport.Milestone milestone(String whyWaiting) {
        return new ApplicationReport.Milestone(
                state(),
                attempt.id.number(),
                outcome.isPresent() ? outcome.get().diagnostics() : whyWaiting);
    }

    ApplicationReport report(String whyWaiting, Optional<Token> masterToken, long nowMillis) {
        return new ApplicationReport(
                id,
                user,
                description,
                submission.master().isEmpty(),
                state(),
                outcome.isPresent() ? outcome.get().status() : FinalStatus.UNDEFINED,
                milestone(whyWaiting).diagnostics(),
                progress,
                attempt.id.number(),
                attempt.address,
                lifetime,
                usage.read(containers.size(), nowMillis),
                masterToken);
    }

    SavedApplication save(long nowMillis) {
        return new SavedApplication(
                report("", Optional.empty(), nowMillis),
                attempts(),
                hasEnded()
                        ? Optional.empty()
                        : Optional.of(new SavedApplication.Unfinished(
                                submission, Optional.ofNullable(attempt.master), List.copyOf(failureMillis))));
    }
}
