package org.minihadoop.shell.hdfs;

import java.util.List;
import org.minihadoop.shell.command.Command;
import org.minihadoop.shell.command.CommandGroup;
import org.minihadoop.shell.command.ExitCodes;
import org.minihadoop.shell.daemon.BackgroundCommand;
import org.minihadoop.shell.daemon.DaemonKind;
import org.minihadoop.shell.daemon.ForegroundCommand;
import org.minihadoop.shell.fs.FileCommands;
import org.minihadoop.shell.fsck.FsckCommand;
import org.minihadoop.shell.hadoop.ClasspathCommand;
import org.minihadoop.shell.hadoop.VariablesCommand;
import org.minihadoop.shell.hadoop.VersionCommand;
import org.minihadoop.shell.viewers.ViewerCommand;

/** The {@code hdfs} command. */
public final class HdfsProgram {
    private HdfsProgram() {}

    public static Command create() {
        return new CommandGroup(
                "hdfs",
                "Use or administer the file system, or run one of its daemons.",
                ExitCodes.PLAIN,
                () -> List.of(
                        FileCommands.named("dfs"),
                        AdminCommands.create(),
                        new FsckCommand(),
                        new BalancerCommand(),
                        ViewerCommand.IMAGE,
                        ViewerCommand.EDITS,
                        new GetconfCommand(),
                        new NameNodeCommand(),
                        new ForegroundCommand(DaemonKind.SECONDARYNAMENODE),
                        new ForegroundCommand(DaemonKind.DATANODE),
                        new BackgroundCommand("hdfs"),
                        new ClasspathCommand(),
                        new VariablesCommand(),
                        new VersionCommand()));
    }
}
