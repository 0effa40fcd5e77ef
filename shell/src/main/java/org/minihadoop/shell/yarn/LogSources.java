package org.minihadoop.shell.yarn;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.minihadoop.common.error.BadInputException;
import org.minihadoop.common.error.ClusterException;
import org.minihadoop.common.error.ErrorCode;
import org.minihadoop.common.settings.Settings;
import org.minihadoop.dfs.client.FileSystems;
import org.minihadoop.dfs.fs.FileSystem;
import org.minihadoop.dfs.fs.Location;
import org.minihadoop.dfs.protocol.FileStatus;
import org.minihadoop.shell.command.Session;
import org.minihadoop.yarn.client.YarnClient;
import org.minihadoop.yarn.logs.LogBundle;
import org.minihadoop.yarn.logs.LogPlaces;
import org.minihadoop.yarn.logs.NodeLogs;
import org.minihadoop.yarn.protocol.ApplicationId;
import org.minihadoop.yarn.protocol.ApplicationReport;
import org.minihadoop.yarn.protocol.NodeReport;
import org.minihadoop.yarn.protocol.NodeState;

/** The two places that may have an application's logs. A daemon that does not answer costs only those that depend on it. */
record LogSources(ApplicationId application, Optional<String> onlyNode, Session session, LogPrinter printer) {
    private static final Set<NodeState> LIVE =
            Set.of(NodeState.RUNNING, NodeState.UNHEALTHY, NodeState.DECOMMISSIONING);

    /** An application that the ResourceManager has forgotten passes, and the DFS then decides who may read. */
    void requireOwner(String user, YarnClient yarn) throws IOException {
        String owner = yarn.find(application).map(ApplicationReport::user).orElse(user);
        if (!owner.equals(user)) {
            throw new BadInputException(
                    application + " was submitted by " + owner + ", not " + user + ". Leave -appOwner out.");
        }
    }

    void readFromNodes(YarnClient yarn) throws IOException {
        NodeLogs logs = new NodeLogs(session.identity());
        for (NodeReport node : liveNodes(yarn)) {
            try {
                Optional<LogBundle.Reader> bundle = isWanted(node.id().toString())
                        ? logs.ofApplication(node.httpAddress(), application)
                        : Optional.empty();
                if (bundle.isPresent()) {
                    printer.print(bundle.get(), node.id().toString(), LogPrinter.Place.LOCAL);
                }
            } catch (IOException e) {
                session.console()
                        .warn("Any logs that are still on " + node.id() + " are missing: "
                                + ClusterException.from(e).getMessage());
            }
        }
    }

    void readFromDfs(Settings settings) throws IOException {
        try (FileSystems fileSystems = new FileSystems(settings, session.identity())) {
            Location folder =
                    fileSystems.resolve(LogPlaces.collectedRoot(settings)).child(application.toString());
            FileSystem files = fileSystems.get(folder);
            for (FileStatus bundle : files.exists(folder.path()) ? files.list(folder.path()) : List.<FileStatus>of()) {
                if (!bundle.name().startsWith(LogPlaces.UNFINISHED_PREFIX) && isWanted(bundle.name())) {
                    printer.print(
                            new LogBundle.Reader(files.open(bundle.path())),
                            bundle.name(),
                            LogPrinter.Place.AGGREGATED);
                }
            }
        }
    }

    private List<NodeReport> liveNodes(YarnClient yarn) throws IOException {
        try {
            return yarn.nodes(LIVE);
        } catch (ClusterException e) {
            if (!e.is(ErrorCode.UNREACHABLE)) {
                throw e;
            }
            session.console().warn("Any logs that are still on the nodes are missing: " + e.getMessage());
            return List.of();
        }
    }

    private boolean isWanted(String node) {
        return LogPlaces.bundleName(onlyNode.orElse(node)).equals(LogPlaces.bundleName(node));
    }
}
