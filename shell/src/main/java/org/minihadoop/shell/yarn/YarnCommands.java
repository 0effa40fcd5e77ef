package org.minihadoop.shell.yarn;

import java.util.List;
import org.minihadoop.shell.command.Command;

/** The members of {@code yarn} that talk to the ResourceManager. */
public final class YarnCommands {
    private YarnCommands() {}

    public static List<Command> all() {
        return List.of(
                new ApplicationCommand("application"),
                new ApplicationCommand("app"),
                new AttemptCommand(),
                new ContainerCommand(),
                new NodeCommand(),
                new QueueCommand(),
                new LogsCommand(),
                new RunCommand(),
                new AdminCommand());
    }
}
