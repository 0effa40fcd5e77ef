package org.minihadoop.shell.yarn;

import java.io.IOException;
import org.minihadoop.common.settings.Settings;
import org.minihadoop.shell.command.Arguments;
import org.minihadoop.shell.command.Command;
import org.minihadoop.shell.command.ExitHook;
import org.minihadoop.shell.command.Session;
import org.minihadoop.shell.command.Syntax;
import org.minihadoop.yarn.client.Demand;
import org.minihadoop.yarn.client.YarnClient;
import org.minihadoop.yarn.protocol.ApplicationId;
import org.minihadoop.yarn.protocol.Description;
import org.minihadoop.yarn.protocol.Resource;

/** {@code yarn run}, which Hadoop lacks. */
final class RunCommand implements Command {
    private static final int MOST_COPIES = 100_000;
    private static final int DEFAULT_MEGABYTES = 512;

    @Override
    public Syntax syntax() {
        return Syntax.of("run", """
                        Run a command in containers and stream their output.
                        Each copy finds its number, from 0, in CONTAINER_INDEX and the total in CONTAINER_COUNT.
                        A copy whose node is lost runs again. The exit code is that of the first copy to fail.""")
                .option("-n", "COUNT", "How many copies to run (1). Those that do not fit wait their turn.")
                .option("--memory", "MB", "Each container's memory (" + DEFAULT_MEGABYTES + ").")
                .option("--cores", "COUNT", "Each container's virtual cores (1).")
                .option("--queue", "NAME", "The queue to run in (" + Description.DEFAULT_QUEUE + ").")
                .option("--name", "NAME", "The application's name (the command's).")
                .flag("--label", "Start each line of output with the number of its copy.")
                .operands("[--] COMMAND [ARGUMENT...]", 1, Syntax.MANY);
    }

    @Override
    public int run(Arguments arguments, Session session) throws IOException {
        Resource size = new Resource(
                arguments.positiveInteger("--memory", DEFAULT_MEGABYTES, Integer.MAX_VALUE),
                arguments.positiveInteger("--cores", 1, Integer.MAX_VALUE));
        int count = arguments.positiveInteger("-n", 1, MOST_COPIES);
        Description description = Description.of(arguments.value("--name").orElse(arguments.operand(0)), "COMMAND")
                .inQueue(arguments.value("--queue").orElse(Description.DEFAULT_QUEUE));
        Settings settings = session.loadSettings();
        try (YarnClient yarn = new YarnClient(settings, session.identity());
                Relays relays = new Relays(arguments.operands(), count, arguments.has("--label"), session)) {
            ApplicationId id = yarn.newApplication().id();
            try (ExitHook onInterrupt = new ExitHook(() -> abandon(settings, session, id))) {
                return new CommandApplication(yarn, id, relays, session.console())
                        .run(settings, description, Demand.anywhere(0, size, count));
            } catch (IOException | RuntimeException failure) {
                abandon(settings, session, id);
                throw failure;
            }
        }
    }

    /** With a new client, which does not wait for a ResourceManager that has gone. */
    private static void abandon(Settings settings, Session session, ApplicationId id) {
        try (YarnClient yarn = new YarnClient(settings, session.identity())) {
            yarn.kill(id);
        } catch (IOException ignored) {
            // It was never accepted, or else the ResourceManager ends it once its master has been silent for long
            // enough.
        }
    }
}
