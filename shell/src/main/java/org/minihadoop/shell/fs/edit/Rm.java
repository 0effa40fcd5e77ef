package org.minihadoop.shell.fs.edit;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.minihadoop.dfs.protocol.FsPath;
import org.minihadoop.shell.command.Arguments;
import org.minihadoop.shell.command.Syntax;
import org.minihadoop.shell.fs.operand.FileCommand;
import org.minihadoop.shell.fs.operand.FileRun;
import org.minihadoop.shell.fs.operand.Item;
import org.minihadoop.shell.fs.operand.Reason;

public final class Rm implements FileCommand {
    private static final String SAFE_LIMIT_KEY = "hadoop.shell.safely.delete.limit.num.files";

    @Override
    public Syntax syntax() {
        return Syntax.of("-rm", "Move files to the trash, or delete them if the trash is off.")
                .flag("-f", "Say nothing of a path that is missing.")
                .flag("-r", "Take whole trees.")
                .flag("-R", "The same as -r.")
                .flag("-skipTrash", "Delete at once.")
                .flag("-safely", "Ask before deleting a tree of more than 100 files.")
                .operands("PATH...", 1, Syntax.MANY);
    }

    @Override
    public void run(Arguments arguments, FileRun run) throws IOException {
        List<Item> items = new ArrayList<>();
        for (String pattern : arguments.operands()) {
            if (arguments.has("-f")) {
                run.attempt(() -> items.addAll(run.operands().matches(pattern).stream()
                        .filter(Item::exists)
                        .toList()));
            } else {
                items.addAll(run.expand(List.of(pattern)));
            }
        }
        run.forEach(items, item -> remove(item, arguments, run));
    }

    private static void remove(Item item, Arguments arguments, FileRun run) throws IOException {
        if (item.status().isDirectory() && !arguments.has("-r") && !arguments.has("-R")) {
            throw item.failure(Reason.IS_DIRECTORY);
        }
        Optional<FsPath> inTrash = arguments.has("-skipTrash")
                ? Optional.empty()
                : OwnTrash.of(item.files(), run).take(item.path());
        if (inTrash.isPresent()) {
            run.session()
                    .console()
                    .warn("Moved: '" + item.location() + "' to trash at: "
                            + item.files().locate(inTrash.get()));
        } else if (arguments.has("-safely") && !isConfirmed(item, run)) {
            run.session().console().warn("Delete aborted at user request.");
        } else if (item.files().deleteTree(item.path())) {
            run.out().line("Deleted " + item.shown());
        } else if (!arguments.has("-f")) {
            throw item.failure(Reason.MISSING);
        }
    }

    private static boolean isConfirmed(Item item, FileRun run) throws IOException {
        long limit = run.settings().number(SAFE_LIMIT_KEY, 100, 0, Long.MAX_VALUE);
        long files = item.files().contentSummary(item.path()).fileCount();
        return limit == 0 || files <= limit || run.session().console().confirm("Proceed deleting " + files + " files?");
    }
}
