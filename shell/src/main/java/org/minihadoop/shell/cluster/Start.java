package org.minihadoop.shell.cluster;

import java.io.Closeable;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import org.minihadoop.common.error.BadInputException;
import org.minihadoop.common.error.ClusterException;
import org.minihadoop.common.settings.Settings;
import org.minihadoop.shell.command.Arguments;
import org.minihadoop.shell.command.Command;
import org.minihadoop.shell.command.GenericOptions;
import org.minihadoop.shell.command.Output;
import org.minihadoop.shell.command.Quoting;
import org.minihadoop.shell.command.Session;
import org.minihadoop.shell.command.Syntax;
import org.minihadoop.shell.command.Table;
import org.minihadoop.shell.daemon.BackgroundDaemon;

final class Start implements Command {
    @Override
    public Syntax syntax() {
        return ClusterProgram.syntax("start", """
                        Start the daemons that are not running, and return when a job can run.
                        A new directory is formatted. One that was used before keeps its data, ports and settings.""")
                .option("--nodes", "N", "How many DataNodes and NodeManagers; 3 at first.")
                .flag("--free-ports", "Use ports that are free, not Hadoop's usual ones.")
                .option("-D", "KEY=VALUE", "Put a setting into DIR/conf. May be repeated.");
    }

    @Override
    public int run(Arguments arguments, Session session) throws IOException {
        ClusterPlan plan = plan(arguments);
        ClusterDirectory directory = ClusterDirectory.create(ClusterProgram.directory(arguments, session));
        Closeable lock = directory.lock();
        try (lock) {
            Settings stored = directory.settings();
            boolean isRunning = isRunning(directory);
            Map<String, String> changes = (isRunning ? plan.keepingPorts() : plan).changesTo(stored, directory.root());
            if (isRunning && !changes.isEmpty()) {
                throw new BadInputException("The cluster in " + directory.root() + " is running, so "
                        + String.join(", ", changes.keySet()) + " cannot change. Stop it first.");
            }
            Settings settings = stored.with(changes);
            LocalCluster cluster = new LocalCluster(directory, settings, session);
            List<Member> stopped = cluster.stoppedMembers();
            SiteFiles.update(directory.conf(), changes);
            start(cluster, stopped, plan);
            describe(directory, settings, stopped.isEmpty() ? "was already running" : "is running", session);
        }
        return 0;
    }

    private static void start(LocalCluster cluster, List<Member> members, ClusterPlan plan) throws IOException {
        try {
            cluster.start(members);
        } catch (IOException e) {
            String cause = ClusterException.from(e).getMessage();
            boolean portsWouldHelp = !plan.freePorts() && cause.contains("already in use");
            throw portsWouldHelp ? new IOException(cause + " --free-ports picks ports that are free.", e) : e;
        }
    }

    private static ClusterPlan plan(Arguments arguments) {
        Map<String, String> overrides = new HashMap<>();
        for (String text : arguments.values("-D")) {
            Map.Entry<String, String> setting = GenericOptions.assignment(text);
            overrides.put(setting.getKey(), setting.getValue());
        }
        OptionalInt nodes = arguments.has("--nodes")
                ? OptionalInt.of(arguments.positiveInteger("--nodes", 1, ClusterPlan.MOST_NODES))
                : OptionalInt.empty();
        return new ClusterPlan(nodes, arguments.has("--free-ports"), overrides);
    }

    private static boolean isRunning(ClusterDirectory directory) throws IOException {
        for (BackgroundDaemon daemon : directory.startedDaemons()) {
            if (daemon.isRunning()) {
                return true;
            }
        }
        return false;
    }

    private static void describe(ClusterDirectory directory, Settings settings, String state, Session session) {
        int nodes = ClusterPlan.nodeCount(settings);
        Output out = session.out();
        out.line("A cluster of " + nodes + (nodes == 1 ? " node " : " nodes ") + state + " in " + directory.root());
        Table table = new Table();
        table.row("", "File system", ClusterPort.NAMENODE.value(settings));
        table.row("", "ResourceManager", ClusterPort.RESOURCEMANAGER.value(settings));
        table.row("", "Logs", directory.logs().toString());
        table.print(out);
        if (!session.confDirectory().equals(directory.conf())) {
            out.line("To use it:  export " + Session.CONF_VARIABLE + "="
                    + Quoting.quotedIfNeeded(directory.conf().toString()));
        }
    }
}
