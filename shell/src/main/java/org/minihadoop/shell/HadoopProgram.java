package org.minihadoop.shell;

import java.util.List;
import org.minihadoop.shell.command.Alias;
import org.minihadoop.shell.command.Command;
import org.minihadoop.shell.command.CommandGroup;
import org.minihadoop.shell.command.Completion;
import org.minihadoop.shell.command.ExitCodes;
import org.minihadoop.shell.fs.FileCommands;
import org.minihadoop.shell.hadoop.ClasspathCommand;
import org.minihadoop.shell.hadoop.ConftestCommand;
import org.minihadoop.shell.hadoop.VariablesCommand;
import org.minihadoop.shell.hadoop.VersionCommand;
import org.minihadoop.shell.hdfs.AdminCommands;
import org.minihadoop.shell.hdfs.NameNodeCommand;
import org.minihadoop.shell.mapred.DistcpCommand;
import org.minihadoop.shell.mapred.JarCommand;

/** The {@code hadoop} command, which borrows most of its subcommands from the other programs. */
final class HadoopProgram {
    private HadoopProgram() {}

    static Command create(Completion completion) {
        return new CommandGroup(
                "hadoop",
                "Work with files, run a job, or look at the installation.",
                ExitCodes.PLAIN,
                () -> List.of(
                        FileCommands.named("fs"),
                        new JarCommand(),
                        new DistcpCommand(),
                        new ClasspathCommand(),
                        new ConftestCommand(),
                        new VariablesCommand(),
                        new VersionCommand(),
                        completion,
                        movedToHdfs(FileCommands.named("dfs")),
                        movedToHdfs(AdminCommands.create()),
                        movedToHdfs(new NameNodeCommand())));
    }

    private static Command movedToHdfs(Command command) {
        String name = command.syntax().name();
        return new Alias(name, "hdfs " + name, command, List.of());
    }
}
