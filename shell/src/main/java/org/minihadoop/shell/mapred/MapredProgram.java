package org.minihadoop.shell.mapred;

import java.util.List;
import java.util.stream.Stream;
import org.minihadoop.mapreduce.examples.Example;
import org.minihadoop.shell.command.Command;
import org.minihadoop.shell.command.CommandGroup;
import org.minihadoop.shell.command.ExitCodes;
import org.minihadoop.shell.daemon.BackgroundCommand;
import org.minihadoop.shell.daemon.DaemonKind;
import org.minihadoop.shell.daemon.ForegroundCommand;
import org.minihadoop.shell.hadoop.ClasspathCommand;
import org.minihadoop.shell.hadoop.VariablesCommand;
import org.minihadoop.shell.hadoop.VersionCommand;
import org.minihadoop.shell.job.JobCommand;

/** The {@code mapred} command. */
public final class MapredProgram {
    private MapredProgram() {}

    public static Command create() {
        return new CommandGroup(
                "mapred",
                "Run MapReduce jobs, or the history server.",
                ExitCodes.PLAIN,
                () -> List.of(
                        new CommandGroup(
                                "example",
                                "Run one of the example jobs.",
                                ExitCodes.FILE_COMMANDS,
                                () -> Stream.of(Example.values())
                                        .<Command>map(ExampleCommand::new)
                                        .toList()),
                        new JobCommand(),
                        new StreamingCommand(),
                        new DistcpCommand(),
                        new ForegroundCommand(DaemonKind.HISTORYSERVER),
                        new BackgroundCommand("mapred"),
                        new ClasspathCommand(),
                        new VariablesCommand(),
                        new VersionCommand()));
    }
}
