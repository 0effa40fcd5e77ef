package org.minihadoop.shell.hdfs;

import java.io.IOException;
import java.util.List;
import java.util.Locale;
import org.minihadoop.dfs.client.DfsAdmin;
import org.minihadoop.dfs.client.DfsFileSystem;
import org.minihadoop.dfs.client.FileSystems;
import org.minihadoop.dfs.protocol.SafeModeAction;
import org.minihadoop.shell.command.Arguments;
import org.minihadoop.shell.command.Command;
import org.minihadoop.shell.command.CommandGroup;
import org.minihadoop.shell.command.ExitCodes;
import org.minihadoop.shell.command.Output;
import org.minihadoop.shell.command.Polling;
import org.minihadoop.shell.command.Syntax;
import org.minihadoop.shell.command.UsageException;
import org.minihadoop.shell.fs.operand.FileCommand;
import org.minihadoop.shell.fs.operand.FileRun;

/** {@code hdfs dfsadmin}. */
public final class AdminCommands {
    @FunctionalInterface
    private interface Action {
        void run(Arguments arguments, DfsAdmin admin, Output out) throws IOException;
    }

    private record AdminCommand(Syntax syntax, Action action) implements FileCommand {
        @Override
        public void run(Arguments arguments, FileRun run) throws IOException {
            if (!(run.operands().defaultFileSystem() instanceof DfsFileSystem distributed)) {
                throw run.settings()
                        .invalid(FileSystems.DEFAULT_KEY, "hdfs://HOST:PORT, as in the conf directory of a cluster");
            }
            action.run(arguments, distributed.admin(), run.out());
        }
    }

    private AdminCommands() {}

    public static Command create() {
        return new CommandGroup(
                "dfsadmin",
                "Administer the file system.",
                ExitCodes.ADMIN_COMMANDS,
                () -> List.of(
                        new AdminCommand(
                                ClusterReport.syntax(),
                                (arguments, admin, out) -> new ClusterReport(admin, out).print(arguments)),
                        new AdminCommand(
                                Syntax.of("-printTopology", "List the DataNodes, rack by rack."),
                                (arguments, admin, out) -> new ClusterReport(admin, out).printTopology()),
                        new AdminCommand(
                                Syntax.of(
                                                "-safemode",
                                                "Enter, leave, ask about or wait for the end of safe mode, in which nothing may change.")
                                        .operands("enter|leave|get|wait|forceExit", 1, 1),
                                AdminCommands::safeMode),
                        new AdminCommand(
                                Syntax.of("-saveNamespace", "Make a checkpoint now."), (arguments, admin, out) -> {
                                    admin.saveNamespace();
                                    out.line("Save namespace successful");
                                }),
                        new AdminCommand(
                                Syntax.of("-rollEdits", "Start a new segment of the edit log."),
                                (arguments, admin, out) ->
                                        out.line("Successfully rolled edit logs.\nNew segment starts at txid "
                                                + admin.rollEdits())),
                        new AdminCommand(
                                Syntax.of("-refreshNodes", "Read the files of dfs.hosts and dfs.hosts.exclude again."),
                                (arguments, admin, out) -> {
                                    admin.refreshNodes();
                                    out.line("Refresh nodes successful");
                                }),
                        new FetchImageCommand(),
                        QuotaCommand.SET_NAMES,
                        QuotaCommand.CLEAR_NAMES,
                        QuotaCommand.SET_SPACE,
                        QuotaCommand.CLEAR_SPACE));
    }

    private static void safeMode(Arguments arguments, DfsAdmin admin, Output out) throws IOException {
        boolean isOn = switch (arguments.operand(0).toLowerCase(Locale.ROOT)) {
            case "enter" -> admin.safeMode(SafeModeAction.ENTER);
            case "leave" -> admin.safeMode(SafeModeAction.LEAVE);
            case "get" -> admin.safeMode(SafeModeAction.GET);
            case "forceexit" -> admin.safeMode(SafeModeAction.FORCE_EXIT);
            case "wait" -> {
                Polling.until(() -> !admin.safeMode(SafeModeAction.GET));
                yield false;
            }
            default -> throw new UsageException("Unknown action " + arguments.operand(0));
        };
        out.line("Safe mode is " + (isOn ? "ON" : "OFF"));
    }
}
