package org.minihadoop.shell.fs.copy;

import java.io.IOException;
import java.nio.channels.Channels;
import java.util.List;
import org.minihadoop.dfs.fs.FileInput;
import org.minihadoop.dfs.fs.FileOutput;
import org.minihadoop.dfs.protocol.FsPath;
import org.minihadoop.shell.command.Arguments;
import org.minihadoop.shell.command.Syntax;
import org.minihadoop.shell.fs.operand.FileCommand;
import org.minihadoop.shell.fs.operand.FileRun;
import org.minihadoop.shell.fs.operand.Item;

public final class AppendToFile implements FileCommand {
    @Override
    public Syntax syntax() {
        return Syntax.of(
                        "-appendToFile",
                        "Add local files to the end of a file, making it if need be. The source - is standard input.")
                .flag("-n", "Start a new block.")
                .operands("LOCAL... FILE", 0, Syntax.MANY);
    }

    @Override
    public void run(Arguments arguments, FileRun run) throws IOException {
        if (arguments.operands().size() < 2) {
            throw new IOException("missing destination argument");
        }
        List<String> names = arguments.operandsButLast();
        boolean readsInput = names.contains("-");
        if (readsInput && names.size() > 1) {
            throw new IOException("stdin (-) must be the sole input argument when present");
        }
        Item target = run.operands().single(arguments.lastOperand());
        List<Item> sources = run.operands().local(readsInput ? List.of() : names);
        // An append cannot be taken back, so every source is looked at first.
        for (Item source : sources) {
            if (source.fileStatus().length() > 0 && source.location().equals(target.location())) {
                throw source.failure("Is both source and target");
            }
        }
        try (FileOutput out = open(target, arguments.has("-n"))) {
            if (readsInput) {
                out.transferFrom(Channels.newChannel(run.session().console().in()));
            }
            for (Item source : sources) {
                try (FileInput in = source.open(true)) {
                    out.transferFrom(in);
                }
            }
        }
    }

    private static FileOutput open(Item target, boolean inNewBlock) throws IOException {
        if (!target.exists()) {
            return target.files().create(target.path());
        }
        FsPath file = target.fileStatus().path();
        return inNewBlock
                ? target.distributed().appendInNewBlock(file)
                : target.files().append(file);
    }
}
