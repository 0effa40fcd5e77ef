package org.minihadoop.shell.hdfs;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.minihadoop.common.settings.Settings;
import org.minihadoop.common.storage.Storage;
import org.minihadoop.dfs.namenode.NameNodeFormat;
import org.minihadoop.dfs.namenode.secondary.CheckpointImport;
import org.minihadoop.shell.command.Arguments;
import org.minihadoop.shell.command.Command;
import org.minihadoop.shell.command.Session;
import org.minihadoop.shell.command.Syntax;
import org.minihadoop.shell.command.UsageException;
import org.minihadoop.shell.daemon.DaemonKind;
import org.minihadoop.shell.daemon.ForegroundCommand;

public final class NameNodeCommand implements Command {
    private static final String FORMAT = "-format";
    private static final String FORCE = "-force";
    private static final String NON_INTERACTIVE = "-nonInteractive";
    private static final String FORMAT_IF_EMPTY = "-formatIfEmpty";
    private static final String IMPORT = "-importCheckpoint";

    @Override
    public Syntax syntax() {
        return Syntax.of("namenode", "Run the NameNode in the foreground, or make a new file system.")
                .flag(FORMAT, "Make a new, empty file system and exit. Asks before it wipes one.")
                .flag(FORCE, "With -format: wipe without asking.")
                .flag(NON_INTERACTIVE, "With -format: fail instead of asking.")
                .flag(FORMAT_IF_EMPTY, "Make a file system first if the name directories are empty.")
                .flag(IMPORT, "Fill the empty name directories from the secondary's copy first.");
    }

    @Override
    public int run(Arguments arguments, Session session) throws IOException {
        if (Stream.of(FORMAT, FORMAT_IF_EMPTY, IMPORT).filter(arguments::has).count() > 1) {
            throw new UsageException("Give at most one of " + FORMAT + ", " + FORMAT_IF_EMPTY + " and " + IMPORT);
        }
        if (arguments.has(FORMAT)) {
            format(arguments, session);
            return 0;
        }
        if (arguments.has(FORCE) || arguments.has(NON_INTERACTIVE)) {
            throw new UsageException(FORCE + " and " + NON_INTERACTIVE + " go with " + FORMAT);
        }
        return new ForegroundCommand(DaemonKind.NAMENODE).runAfter(settings -> prepare(arguments, settings), session);
    }

    private static void prepare(Arguments arguments, Settings settings) throws IOException {
        if (arguments.has(IMPORT)) {
            CheckpointImport.run(settings, Storage.disk());
        } else if (arguments.has(FORMAT_IF_EMPTY)
                && NameNodeFormat.directoriesWithData(settings).isEmpty()) {
            NameNodeFormat.format(settings, Storage.disk(), false);
        }
    }

    private static void format(Arguments arguments, Session session) throws IOException {
        Settings settings = session.loadSettings();
        List<Path> used = NameNodeFormat.directoriesWithData(settings);
        boolean mayWipe = arguments.has(FORCE)
                || (!used.isEmpty()
                        && !arguments.has(NON_INTERACTIVE)
                        && session.console()
                                .confirm("Wipe the file system in " + used.get(0) + " and lose every file?"));
        String clusterId = NameNodeFormat.format(settings, Storage.disk(), mayWipe);
        session.out().line("The file system has been successfully formatted, with the cluster id " + clusterId);
    }
}
