package org.minihadoop.shell.cluster;

import java.nio.file.Path;
import java.util.List;
import org.minihadoop.shell.command.Arguments;
import org.minihadoop.shell.command.Command;
import org.minihadoop.shell.command.CommandGroup;
import org.minihadoop.shell.command.ExitCodes;
import org.minihadoop.shell.command.Installation;
import org.minihadoop.shell.command.Session;
import org.minihadoop.shell.command.Syntax;
import org.minihadoop.shell.command.UsageException;

/** The {@code cluster} command. */
public final class ClusterProgram {
    private ClusterProgram() {}

    public static Command create() {
        return new CommandGroup(
                "cluster",
                "Run a whole cluster on this machine, with one process for each daemon.",
                ExitCodes.PLAIN,
                () -> List.of(new Start(), new Stop(), new Status(), new Kill(), new Restart()));
    }

    static Syntax syntax(String name, String summary) {
        return Syntax.of(name, summary)
                .style(Syntax.Style.ANY_ORDER)
                .option("--dir", "DIR", "The cluster's directory; ~/.minihadoop/cluster unless given.");
    }

    static Path directory(Arguments arguments, Session session) {
        if (!session.overrides().isEmpty() || !session.settingsFiles().isEmpty()) {
            throw new UsageException("Settings are given only as 'cluster start -D KEY=VALUE'");
        }
        if (arguments.values("--dir").contains("")) {
            throw new UsageException("--dir is empty");
        }
        return arguments.value("--dir").map(Path::of).orElse(Installation.defaultCluster(session.environment()));
    }
}
