package org.minihadoop.shell.daemon;

import java.io.IOException;
import java.util.Locale;
import org.minihadoop.common.daemon.Daemon;
import org.minihadoop.common.daemon.DaemonContext;
import org.minihadoop.common.settings.Settings;
import org.minihadoop.dfs.datanode.DataNode;
import org.minihadoop.dfs.namenode.NameNode;
import org.minihadoop.dfs.namenode.secondary.SecondaryNameNode;
import org.minihadoop.mapreduce.history.HistoryServer;
import org.minihadoop.yarn.nodemanager.NodeManager;
import org.minihadoop.yarn.resourcemanager.ResourceManager;

/** The daemons, each under the name of the subcommand that runs it. */
public enum DaemonKind {
    NAMENODE("hdfs"),
    DATANODE("hdfs"),
    RESOURCEMANAGER("yarn"),
    NODEMANAGER("yarn"),
    SECONDARYNAMENODE("hdfs"),
    HISTORYSERVER("mapred");

    private final String program;

    DaemonKind(String program) {
        this.program = program;
    }

    public String program() {
        return program;
    }

    public String commandName() {
        return name().toLowerCase(Locale.ROOT);
    }

    Daemon start(Settings settings, DaemonContext context) throws IOException {
        return switch (this) {
            case NAMENODE -> NameNode.start(settings, context);
            case DATANODE -> DataNode.start(settings, context);
            case RESOURCEMANAGER -> ResourceManager.start(settings, context);
            case NODEMANAGER -> NodeManager.start(settings, context);
            case SECONDARYNAMENODE -> SecondaryNameNode.start(settings, context);
            case HISTORYSERVER -> HistoryServer.start(settings, context);
        };
    }
}
