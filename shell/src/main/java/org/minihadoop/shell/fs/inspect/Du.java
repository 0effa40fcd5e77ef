package org.minihadoop.shell.fs.inspect;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.minihadoop.dfs.protocol.ContentSummary;
import org.minihadoop.dfs.protocol.FileStatus;
import org.minihadoop.dfs.protocol.Quota;
import org.minihadoop.shell.command.Arguments;
import org.minihadoop.shell.command.JsonLines;
import org.minihadoop.shell.command.Sizes;
import org.minihadoop.shell.command.Syntax;
import org.minihadoop.shell.command.Table;
import org.minihadoop.shell.fs.operand.FileCommand;
import org.minihadoop.shell.fs.operand.FileRun;
import org.minihadoop.shell.fs.operand.Item;

public final class Du implements FileCommand {
    @Override
    public Syntax syntax() {
        return Syntax.of("-du", "Print the size of each entry of a directory, without and with its replicas.")
                .flag("-s", "Print one total for each path instead.")
                .flag("-h", "Print sizes such as 1.5 M.")
                .flag("-v", "Print a header.")
                .flag("-x", "Leave out snapshots, of which MiniHadoop has none.")
                .flag(JsonLines.OPTION, "Print one JSON object for each entry.")
                .operands("[PATH...]", 0, Syntax.MANY);
    }

    @Override
    public void run(Arguments arguments, FileRun run) throws IOException {
        Table table = new Table();
        if (arguments.has("-v")) {
            table.header("SIZE", "DISK_SPACE_CONSUMED_WITH_ALL_REPLICAS", "FULL_PATH_NAME");
        }
        boolean forPeople = arguments.has("-h");
        JsonLines json = arguments.has(JsonLines.OPTION) ? new JsonLines(run.out()) : null;
        run.forMatches(arguments.operandsOr("."), operand -> {
            boolean whole = operand.status().isFile() || arguments.has("-s");
            run.forEach(whole ? List.of(operand) : operand.children(), item -> {
                ContentSummary summary = summary(item);
                if (json != null) {
                    json.print(new TreeMap<>(Map.of(
                            "path",
                            item.shown(),
                            "length",
                            summary.length(),
                            "spaceConsumed",
                            summary.spaceConsumed())));
                } else {
                    table.row(
                            Sizes.format(summary.length(), forPeople),
                            Sizes.format(summary.spaceConsumed(), forPeople),
                            item.shown());
                }
            });
        });
        table.print(run.out());
    }

    /** A file's figures follow from its status, which saves a call for each. */
    private static ContentSummary summary(Item item) throws IOException {
        FileStatus status = item.status();
        return status.isFile()
                ? new ContentSummary(status.length(), 1, 0, status.length() * status.replication(), Quota.NONE)
                : item.files().contentSummary(item.path());
    }
}
