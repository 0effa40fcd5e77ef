package org.minihadoop.shell.yarn;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.minihadoop.common.settings.Settings;
import org.minihadoop.shell.command.Arguments;
import org.minihadoop.shell.command.Command;
import org.minihadoop.shell.command.ExitCodes;
import org.minihadoop.shell.command.Session;
import org.minihadoop.shell.command.Syntax;
import org.minihadoop.shell.command.UsageException;
import org.minihadoop.yarn.client.AdminClient;
import org.minihadoop.yarn.client.YarnClient;

/** {@code yarn rmadmin}. */
final class AdminCommand implements Command {
    @Override
    public Syntax syntax() {
        return Syntax.of("rmadmin", "Make the ResourceManager read its queues or its lists of nodes again.")
                .style(Syntax.Style.ANY_ORDER)
                .flag("-refreshQueues", "Read capacity-scheduler.xml. If it has a mistake, nothing changes.")
                .flag("-refreshNodes", "Read the include and exclude files, and stop the nodes that they keep out.")
                .option("-g", "[SECONDS]", "Let those nodes finish their applications first; -1 for however long.")
                .option("-graceful", "[SECONDS]", "The same as -g.")
                .flag("-server", "With -g: return at once. This is the default.")
                .flag("-client", "With -g: return when the nodes have stopped.");
    }

    @Override
    public Optional<ExitCodes> exitCodes() {
        return Optional.of(ExitCodes.ADMIN_COMMANDS);
    }

    @Override
    public int run(Arguments arguments, Session session) throws IOException {
        String action = ClientCommand.chosenOf(List.of("-refreshQueues", "-refreshNodes"), arguments);
        boolean isGraceful = arguments.has("-g") || arguments.has("-graceful");
        if (isGraceful ? action.equals("-refreshQueues") : arguments.has("-client") || arguments.has("-server")) {
            throw new UsageException("-g goes with -refreshNodes, and -client and -server go with -g");
        }
        Settings settings = session.loadSettings();
        try (AdminClient admin = new AdminClient(settings, session.identity())) {
            if (action.equals("-refreshQueues")) {
                admin.refreshQueues();
            } else if (isGraceful) {
                admin.drainNodes(timeoutSeconds(arguments));
            } else {
                admin.refreshNodes();
            }
        }
        if (arguments.has("-client")) {
            try (YarnClient yarn = new YarnClient(settings, session.identity())) {
                yarn.awaitDrained();
            }
        }
        return 0;
    }

    private static OptionalInt timeoutSeconds(Arguments arguments) {
        Optional<String> seconds =
                arguments.value("-g").or(() -> arguments.value("-graceful")).filter(text -> !text.isEmpty());
        return seconds.isEmpty()
                ? OptionalInt.empty()
                : OptionalInt.of((int) Arguments.number("The time of -g", seconds.get(), -1, Integer.MAX_VALUE));
    }
}
