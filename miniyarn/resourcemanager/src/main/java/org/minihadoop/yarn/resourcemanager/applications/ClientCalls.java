package org.minihadoop.yarn.resourcemanager.applications;

import java.util.Optional;
import org.minihadoop.common.error.ClusterException;
import org.minihadoop.common.error.ErrorCode;
import org.minihadoop.yarn.protocol.ApplicationId;
import org.minihadoop.yarn.protocol.ApplicationReport;
import org.minihadoop.yarn.protocol.ApplicationState;
import org.minihadoop.yarn.protocol.AttemptId;
import org.minihadoop.yarn.protocol.Description;
import org.minihadoop.yarn.protocol.FinalStatus;
import org.minihadoop.yarn.protocol.NewApplication;
import org.minihadoop.yarn.protocol.Submission;
import org.minihadoop.yarn.resourcemanager.queues.AccessList;
import org.minihadoop.yarn.resourcemanager.queues.QueueConfig;
import org.minihadoop.yarn.resourcemanager.queues.QueuePlan;
import org.minihadoop.yarn.resourcemanager.queues.User;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Acts on what users ask for: to submit, kill or move an application. */
public final class ClientCalls {
    private static final Logger LOG = LoggerFactory.getLogger(ClientCalls.class);
    private static final int MOST_DESCRIPTION_CHARACTERS = 64 * 1024;

    private final Parts parts;
    private final Lifecycle lifecycle;
    private final Reports reports;
    private final long clusterTimestamp;
    private int lastNumber;

    ClientCalls(Parts parts, Lifecycle lifecycle, Reports reports, long clusterTimestamp) {
        this.parts = parts;
        this.lifecycle = lifecycle;
        this.reports = reports;
        this.clusterTimestamp = clusterTimestamp;
    }

    public NewApplication newApplication() {
        return new NewApplication(
                new ApplicationId(clusterTimestamp, ++lastNumber),
                parts.scheduler().maximum(),
                true);
    }

    /** Submitting the same id again changes nothing, so a client may retry. */
    public void submit(User user, Submission submission) throws ClusterException {
        ApplicationId id = submission.id();
        if (parts.table().live(id) != null || parts.table().retired(id).isPresent()) {
            if (!reports.application(id, user.name()).user().equals(user.name())) {
                throw refusal("Another user has submitted " + id + ". Ask for a new id.");
            }
            return;
        }
        if (id.clusterTimestamp() > clusterTimestamp
                || (id.clusterTimestamp() == clusterTimestamp && id.number() > lastNumber)) {
            throw refusal("This cluster has not issued the id " + id + ". Ask it for one.");
        }
        Submission checked = new Submission(
                id,
                check(submission.description(), user),
                check(submission.master()),
                submission.retries(),
                submission.modifiers());
        Application application =
                new Application(checked, user.name(), parts.clock().millis());
        LOG.info("{} submitted {} to {}", user.name(), id, checked.description().queue());
        lifecycle.admit(application);
        parts.table().save(application);
    }

    /** Killing an application that has ended changes nothing. */
    public void kill(User user, ApplicationId id, String reason) throws ClusterException {
        requireRightTo("kill", user, id);
        Application application = parts.table().live(id);
        if (application != null && !application.hasEnded()) {
            String diagnostics = ("Killed by " + user.name() + ". " + reason).strip();
            lifecycle.end(application, new Outcome(ApplicationState.KILLED, FinalStatus.KILLED, diagnostics));
        }
    }

    /** An attempt that is over stays as it is. */
    public void failAttempt(User user, AttemptId id) throws ClusterException {
        reports.attempt(id);
        requireRightTo("fail an attempt of", user, id.application());
        Application application = parts.table().live(id.application());
        if (application != null && !application.hasEnded() && application.attempt.id.equals(id)) {
            lifecycle.failAttempt(application, "The attempt was failed by " + user.name() + ".", false);
        }
    }

    /** Returns the priority that it gets. */
    public int setPriority(User user, ApplicationId id, int priority) throws ClusterException {
        Application application = changeable("change the priority of", user, id);
        reseat(
                application,
                application.description.withPriority(
                        Math.min(priority, parts.config().highestPriority())));
        return application.description.priority();
    }

    public void move(User user, ApplicationId id, String queueName) throws ClusterException {
        Application application = changeable("move", user, id);
        reseat(
                application,
                application.description.inQueue(openQueue(queueName, user).path()));
    }

    /** Those whom its submitter has allowed to kill or change an application, while it lasts. */
    public AccessList modifiersOf(ApplicationId id) {
        Application application = parts.table().live(id);
        return application == null ? AccessList.NOBODY : AccessList.parse(application.submission.modifiers());
    }

    public void setQueues(QueuePlan plan) throws ClusterException {
        parts.scheduler().setQueues(plan);
    }

    private void reseat(Application application, Description description) {
        application.description = description;
        parts.scheduler().move(application.id, description.queue(), description.priority());
        parts.table().save(application);
    }

    private Description check(Description description, User user) throws ClusterException {
        long characters =
                (long) description.name().length() + description.type().length();
        for (String tag : description.tags()) {
            characters += tag.length() + 1;
        }
        if (characters > MOST_DESCRIPTION_CHARACTERS) {
            throw refusal("An application's name, type and tags may have " + MOST_DESCRIPTION_CHARACTERS
                    + " characters together. Shorten them.");
        }
        QueueConfig queue =
                openQueue(description.queue().isEmpty() ? Description.DEFAULT_QUEUE : description.queue(), user);
        int priority = description.priority() == 0 ? queue.policy().defaultPriority() : description.priority();
        return description
                .inQueue(queue.path())
                .withPriority(Math.min(priority, parts.config().highestPriority()));
    }

    private Optional<Submission.Master> check(Optional<Submission.Master> master) throws ClusterException {
        if (master.isEmpty()) {
            return master;
        }
        if (master.get().launch().commands().isEmpty()) {
            throw refusal("The application has no command for its master. Give it one, or submit it as unmanaged.");
        }
        return Optional.of(new Submission.Master(
                parts.scheduler().normalize(master.get().resources()),
                master.get().launch()));
    }

    private QueueConfig openQueue(String name, User user) throws ClusterException {
        QueueConfig queue = parts.scheduler().queuePlan().leaf(name);
        if (!queue.access().letsSubmit(user)) {
            throw new ClusterException(
                    ErrorCode.ACCESS_DENIED,
                    user.name() + " may not submit to the queue " + queue.path()
                            + ". Choose another, or have its acl_submit_applications changed.");
        }
        if (!queue.access().isRunning()) {
            throw refusal("The queue " + queue.path() + " is stopped. Choose another.");
        }
        int limit = queue.policy().maximumApplications();
        if (parts.scheduler().applicationsIn(queue.path()) >= limit) {
            throw refusal("The queue " + queue.path() + " has its limit of " + limit
                    + " unfinished applications. Wait for some to end, or raise its maximum-applications.");
        }
        return queue;
    }

    private Application changeable(String action, User user, ApplicationId id) throws ClusterException {
        requireRightTo(action, user, id);
        Application application = parts.table().live(id);
        if (application == null || application.hasEnded()) {
            throw refusal("Cannot " + action + " " + id + ": it has ended.");
        }
        return application;
    }

    private void requireRightTo(String action, User user, ApplicationId id) throws ClusterException {
        ApplicationReport report = reports.application(id, user.name());
        boolean isAdministrator = parts.scheduler()
                .queuePlan()
                .find(report.description().queue())
                .filter(queue -> queue.access().administrators().admits(user))
                .isPresent();
        if (!user.isClusterOwner()
                && !isAdministrator
                && !modifiersOf(id).admits(user)
                && !report.user().equals(user.name())) {
            throw new ClusterException(
                    ErrorCode.ACCESS_DENIED,
                    user.name() + " may not " + action + " " + id + ". Ask " + report.user()
                            + ", who submitted it, or the cluster's owner.");
        }
    }

    private static ClusterException refusal(String message) {
        return new ClusterException(ErrorCode.APPLICATION_REFUSED, message);
    }
}
