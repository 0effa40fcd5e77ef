package org.minihadoop.shell.fs.copy;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.minihadoop.dfs.fs.CreateOptions;
import org.minihadoop.dfs.fs.FileInput;
import org.minihadoop.dfs.fs.FileOutput;
import org.minihadoop.shell.command.Arguments;
import org.minihadoop.shell.command.Syntax;
import org.minihadoop.shell.fs.operand.FileCommand;
import org.minihadoop.shell.fs.operand.FileRun;
import org.minihadoop.shell.fs.operand.Item;
import org.minihadoop.shell.fs.operand.Reason;

public final class Getmerge implements FileCommand {
    @Override
    public Syntax syntax() {
        return Syntax.of("-getmerge", "Join files, and the files directly in directories, into one local file.")
                .flag("-nl", "Add a newline after each.")
                .flag("-skip-empty-file", "Add none after an empty one.")
                .operands("PATH... LOCAL", 2, Syntax.MANY);
    }

    @Override
    public void run(Arguments arguments, FileRun run) throws IOException {
        Item target = run.operands().local(arguments.lastOperand());
        if (target.isDirectory()) {
            throw target.failure(Reason.IS_DIRECTORY);
        }
        List<Item> sources = new ArrayList<>();
        run.forTrees(
                arguments.operandsButLast(),
                false,
                item -> sources.addAll(item.isDirectory() ? item.sortedChildren() : List.of(item)));
        sources.removeIf(Item::isDirectory);
        if (run.hasFailed()) {
            return;
        }
        target.files().mkdirs(target.path().parent());
        try (Drafts drafts = new Drafts();
                ProgressBar progress = new ProgressBar(run.session().console())) {
            for (Item source : sources) {
                progress.expect(source.status().length());
            }
            drafts.publish(
                    target,
                    false,
                    draft -> draft.write(CreateOptions.OVERWRITE, out -> {
                        for (Item source : sources) {
                            progress.advance(add(source, out, arguments));
                        }
                    }));
        }
    }

    private static long add(Item source, FileOutput out, Arguments arguments) throws IOException {
        try (FileInput in = source.open(true)) {
            long length = out.transferFrom(in);
            if (arguments.has("-nl") && (length > 0 || !arguments.has("-skip-empty-file"))) {
                out.write('\n');
            }
            return length;
        }
    }
}
