package org.minihadoop.shell.fs.attribute;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.minihadoop.shell.command.Arguments;
import org.minihadoop.shell.command.Polling;
import org.minihadoop.shell.command.Syntax;
import org.minihadoop.shell.fs.operand.FileCommand;
import org.minihadoop.shell.fs.operand.FileRun;
import org.minihadoop.shell.fs.operand.Item;

public final class Setrep implements FileCommand {
    @Override
    public Syntax syntax() {
        return Syntax.of("-setrep", "Set the number of replicas of files, and of all files under directories.")
                .flag("-R", "Has no effect, since trees are always taken whole.")
                .flag("-w", "Wait until every block has that many.")
                .operands("REPLICAS PATH...", 2, Syntax.MANY);
    }

    @Override
    public void run(Arguments arguments, FileRun run) throws IOException {
        int replicas = (int) Arguments.number("The number of replicas", arguments.operand(0), 1, Short.MAX_VALUE);
        List<Item> awaited = new ArrayList<>();
        run.forTrees(arguments.operandsFrom(1), true, item -> {
            if (item.status().isFile()) {
                item.distributed().setReplication(item.path(), replicas);
                run.out().line("Replication " + replicas + " set: " + item.shown());
                if (arguments.has("-w")) {
                    awaited.add(item);
                }
            }
        });
        run.forEach(awaited, item -> {
            run.out().print("Waiting for " + item.shown() + " ...");
            run.out().flush();
            Polling.until(() -> item.files().blockLocations(item.path()).stream()
                    .allMatch(block -> block.hosts().size() == replicas));
            run.out().line(" done");
        });
    }
}
