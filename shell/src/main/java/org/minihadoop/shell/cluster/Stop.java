package org.minihadoop.shell.cluster;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.minihadoop.shell.command.Arguments;
import org.minihadoop.shell.command.Command;
import org.minihadoop.shell.command.Session;
import org.minihadoop.shell.command.Syntax;
import org.minihadoop.shell.daemon.BackgroundDaemon;
import org.minihadoop.shell.daemon.DaemonKind;

final class Stop implements Command {
    @Override
    public Syntax syntax() {
        return ClusterProgram.syntax("stop", "Stop every daemon and container. The data stays.");
    }

    @Override
    public int run(Arguments arguments, Session session) throws IOException {
        Path path = ClusterProgram.directory(arguments, session);
        Optional<ClusterDirectory> directory = ClusterDirectory.find(path);
        int stopped = directory.isPresent() ? stop(directory.get(), session) : 0;
        String outcome = stopped == 0 ? "No cluster is running in " : "Stopped the cluster in ";
        session.out().line(outcome + path.toAbsolutePath());
        return 0;
    }

    private static int stop(ClusterDirectory directory, Session session) throws IOException {
        Closeable lock = directory.lock();
        try (lock) {
            List<BackgroundDaemon> daemons = directory.startedDaemons();
            // NodeManagers go first, while they can still save their containers' logs and sign off.
            int stopped = BackgroundDaemon.stop(daemons.stream()
                    .filter(daemon -> daemon.kind() == DaemonKind.NODEMANAGER)
                    .toList());
            stopped += BackgroundDaemon.stop(daemons);
            new LocalCluster(directory, directory.settings(), session).endLeftoverContainers();
            return stopped;
        }
    }
}
