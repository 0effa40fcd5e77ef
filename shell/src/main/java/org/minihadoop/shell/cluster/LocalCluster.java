package org.minihadoop.shell.cluster;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.minihadoop.common.error.BadInputException;
import org.minihadoop.common.security.ClusterSecret;
import org.minihadoop.common.security.Identity;
import org.minihadoop.common.settings.Settings;
import org.minihadoop.common.storage.FileTrees;
import org.minihadoop.common.storage.Storage;
import org.minihadoop.dfs.client.DfsFileSystem;
import org.minihadoop.dfs.client.FileSystems;
import org.minihadoop.dfs.protocol.SafeModeAction;
import org.minihadoop.shell.command.Polling;
import org.minihadoop.shell.command.Session;
import org.minihadoop.shell.daemon.Attempt;
import org.minihadoop.shell.daemon.BackgroundDaemon;
import org.minihadoop.shell.daemon.DaemonKind;
import org.minihadoop.shell.daemon.Launch;
import org.minihadoop.yarn.nodemanager.processes.LeftoverContainers;

/** Starts and stops the daemons of a cluster whose settings are written. */
final class LocalCluster {
    private static final Duration SAFE_MODE_PATIENCE = Duration.ofSeconds(10);

    private final ClusterDirectory directory;
    private final Settings settings;
    private final Session session;

    LocalCluster(ClusterDirectory directory, Settings settings, Session session) {
        this.directory = directory;
        this.settings = settings;
        this.session =
                session.withVariable(Session.CONF_VARIABLE, directory.conf().toString());
    }

    List<Member> members() {
        return Member.all(ClusterPlan.nodeCount(settings));
    }

    Member member(String name) {
        List<String> names = members().stream().map(Member::name).toList();
        if (!names.contains(name)) {
            throw new BadInputException(
                    "There is no daemon '" + name + "'. This cluster has " + String.join(", ", names) + ".");
        }
        return members().get(names.indexOf(name));
    }

    List<Member> stoppedMembers() throws IOException {
        List<Member> stopped = new ArrayList<>();
        for (Member member : members()) {
            if (!directory.daemon(member).isRunning()) {
                stopped.add(member);
            }
        }
        return stopped;
    }

    /**
     * Returns when a job can run. The auxiliary daemons start only then, and are not waited for. If a daemon fails, or
     * we are interrupted, none of these is left running.
     */
    void start(List<Member> members) throws IOException {
        List<Member> auxiliary = members.stream().filter(Member::isAuxiliary).toList();
        for (Member member : auxiliary) {
            requireFreePorts(member);
        }
        try (Attempt attempt = new Attempt(session)) {
            launchAndAwait(
                    attempt,
                    members.stream().filter(member -> !member.isAuxiliary()).toList());
            for (Member member : auxiliary) {
                attempt.launch(directory.daemon(member), sessionOf(member), List.of());
            }
            attempt.keep();
        }
    }

    void restart(Member member) throws IOException {
        BackgroundDaemon.stop(List.of(directory.daemon(member)));
        try (Attempt attempt = new Attempt(session)) {
            launchAndAwait(attempt, List.of(member));
            attempt.keep();
        }
    }

    private void launchAndAwait(Attempt attempt, List<Member> members) throws IOException {
        List<Member> stayStopped = new ArrayList<>(stoppedMembers());
        stayStopped.removeAll(members);
        boolean startsNameNode = members.contains(new Member(DaemonKind.NAMENODE, 1));
        boolean isNew = startsNameNode && holdsNoData();
        if (isNew) {
            // Every daemon needs it at once, so it cannot wait for the NameNode to format.
            ClusterSecret.createIfAbsent(settings, Storage.disk());
        }
        for (Member member : members) {
            boolean formats = isNew && member.kind() == DaemonKind.NAMENODE;
            attempt.launch(
                    directory.daemon(member), sessionOf(member), formats ? List.of("-formatIfEmpty") : List.of());
        }
        boolean mastersRun = members.stream().map(Member::master).noneMatch(stayStopped::contains);
        attempt.await(mastersRun ? Launch.Stage.READY : Launch.Stage.LISTENING);
        if (startsNameNode
                && !isNew
                && stayStopped.stream().noneMatch(member -> member.kind() == DaemonKind.DATANODE)) {
            awaitEndOfSafeMode();
        }
    }

    /** Nobody waits to hear a daemon that starts late say that its port is taken. */
    private void requireFreePorts(Member member) throws IOException {
        for (ClusterPort port : ClusterPort.of(member.kind())) {
            if (!FreePorts.isFree(port.number(settings))) {
                throw new IOException(member.name() + " cannot start: " + port.value(settings) + " is already in use. "
                        + "Stop the program that has the port, or set " + port.key() + " to another address.");
            }
        }
    }

    /** Ends what NodeManagers that were killed have left running. None of them may be running now. */
    void endLeftoverContainers() throws IOException {
        for (Member member : members()) {
            if (member.kind() == DaemonKind.NODEMANAGER) {
                LeftoverContainers.end(settings.with(sessionOf(member).overrides()));
            }
        }
    }

    /** A NameNode that has lost its directory must not be formatted afresh while DataNodes still hold its blocks. */
    private boolean holdsNoData() throws IOException {
        for (Member member : members()) {
            for (Path path : member.kind() == DaemonKind.DATANODE ? member.directories(settings) : List.<Path>of()) {
                if (!FileTrees.children(path).isEmpty()) {
                    return false;
                }
            }
        }
        return true;
    }

    /** The member's own settings, under any that a user put in {@code conf/NAME.xml}. */
    private Session sessionOf(Member member) throws IOException {
        Settings own = Settings.of(member.ownSettings(settings));
        Path file = directory.conf().resolve(member.name() + ".xml");
        Session result = session;
        for (Map.Entry<String, String> setting :
                (Files.exists(file) ? own.withFile(file) : own).asMap().entrySet()) {
            result = result.withOverride(setting.getKey(), setting.getValue());
        }
        return result;
    }

    private void awaitEndOfSafeMode() throws IOException {
        try (FileSystems fileSystems = new FileSystems(settings, Identity.of(Identity.operatingSystemUser()))) {
            if (fileSystems.getDefault() instanceof DfsFileSystem files
                    && !Polling.until(() -> !files.admin().safeMode(SafeModeAction.GET), SAFE_MODE_PATIENCE)) {
                session.console()
                        .warn(
                                session.speaker()
                                        + ": The NameNode is still in safe mode, so nothing can be written yet: "
                                        + "not all of its blocks have been found. 'hdfs dfsadmin -report' shows what is missing.");
            }
        }
    }
}
