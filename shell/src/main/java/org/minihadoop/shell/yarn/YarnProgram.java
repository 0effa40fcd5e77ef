package org.minihadoop.shell.yarn;

import java.util.ArrayList;
import java.util.List;
import org.minihadoop.shell.command.Command;
import org.minihadoop.shell.command.CommandGroup;
import org.minihadoop.shell.command.ExitCodes;
import org.minihadoop.shell.daemon.BackgroundCommand;
import org.minihadoop.shell.daemon.DaemonKind;
import org.minihadoop.shell.daemon.ForegroundCommand;
import org.minihadoop.shell.hadoop.ClasspathCommand;
import org.minihadoop.shell.hadoop.VariablesCommand;
import org.minihadoop.shell.hadoop.VersionCommand;
import org.minihadoop.shell.mapred.JarCommand;

/** The {@code yarn} command. */
public final class YarnProgram {
    private YarnProgram() {}

    public static Command create() {
        return new CommandGroup(
                "yarn",
                "Look at and steer applications, or run one of YARN's daemons.",
                ExitCodes.PLAIN,
                YarnProgram::members);
    }

    private static List<Command> members() {
        List<Command> members = new ArrayList<>(YarnCommands.all());
        members.addAll(List.of(
                new JarCommand(),
                new ForegroundCommand(DaemonKind.RESOURCEMANAGER),
                new ForegroundCommand(DaemonKind.NODEMANAGER),
                new BackgroundCommand("yarn"),
                new ClasspathCommand(),
                new VariablesCommand(),
                new VersionCommand()));
        return members;
    }
}
