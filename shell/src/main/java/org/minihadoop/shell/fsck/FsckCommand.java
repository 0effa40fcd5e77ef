package org.minihadoop.shell.fsck;

import java.io.IOException;
import java.util.Locale;
import java.util.Optional;
import org.minihadoop.common.error.BadInputException;
import org.minihadoop.dfs.client.DfsFileSystem;
import org.minihadoop.dfs.client.FileSystems;
import org.minihadoop.dfs.fs.Location;
import org.minihadoop.dfs.protocol.FsPath;
import org.minihadoop.shell.command.Arguments;
import org.minihadoop.shell.command.Command;
import org.minihadoop.shell.command.ExitCodes;
import org.minihadoop.shell.command.JsonLines;
import org.minihadoop.shell.command.Session;
import org.minihadoop.shell.command.Syntax;
import org.minihadoop.shell.fsck.Report.Detail;

public final class FsckCommand implements Command {
    private static final String LIST_LOSSES = "-list-corruptfileblocks";

    @Override
    public Syntax syntax() {
        return Syntax.of("fsck", "Check that every block under a path has its replicas. Exits with 1 if any is lost.")
                .flag("-files", "List every file.")
                .flag("-blocks", "List every file's blocks.")
                .flag("-locations", "List every block's DataNodes.")
                .flag("-racks", "List every block's racks and DataNodes.")
                .flag("-openforwrite", "Also check files that are being written.")
                .flag(LIST_LOSSES, "List only the blocks that are lost, with their files.")
                .flag("-move", "Copy what is left of each damaged file to " + LostAndFound.ROOT + ".")
                .flag("-delete", "Delete each damaged file, bypassing the trash.")
                .flag(JsonLines.OPTION, "Print JSON: a line for each file that is listed, then one of totals.")
                .operands("[PATH]", 0, 1)
                .style(Syntax.Style.ANY_ORDER);
    }

    @Override
    public Optional<ExitCodes> exitCodes() {
        return Optional.of(ExitCodes.ADMIN_COMMANDS);
    }

    @Override
    public int run(Arguments arguments, Session session) throws IOException {
        try (FileSystems fileSystems = new FileSystems(session.loadSettings(), session.identity())) {
            Location root = fileSystems.resolve(arguments.operandsOr("/").get(0));
            if (!(fileSystems.get(root) instanceof DfsFileSystem files)) {
                throw new BadInputException(root
                        + " is not on a cluster. Start one with 'scripts/cluster start', or give an hdfs:// path.");
            }
            Check.Actions actions =
                    new Check.Actions(arguments.has("-openforwrite"), arguments.has("-move"), arguments.has("-delete"));
            return new Check(files, actions, report(arguments, session, root.path())).run(root.path());
        }
    }

    private static Report report(Arguments arguments, Session session, FsPath root) {
        Detail detail = Detail.NONE;
        for (Detail level : Detail.values()) {
            detail = arguments.has("-" + level.name().toLowerCase(Locale.ROOT)) ? level : detail;
        }
        if (arguments.has(JsonLines.OPTION)) {
            return new JsonReport(new JsonLines(session.out()), detail);
        }
        return arguments.has(LIST_LOSSES) ? new LossReport(session.out(), root) : new TextReport(session.out(), detail);
    }
}
