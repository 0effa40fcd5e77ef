package org.minihadoop.shell.fs.attribute;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.minihadoop.dfs.protocol.Mode;
import org.minihadoop.shell.command.Arguments;
import org.minihadoop.shell.command.Syntax;
import org.minihadoop.shell.fs.operand.FileCommand;
import org.minihadoop.shell.fs.operand.FileRun;

public final class Chmod implements FileCommand {
    @Override
    public Syntax syntax() {
        return Syntax.of("-chmod", """
                        Change modes.
                        MODE is octal, as 755 or 1777, or clauses as u+x,go-w: any of ugoa, one of +-=, and any of rwxXt.""")
                .flag("-R", "Change whole trees.")
                .style(Syntax.Style.DASHED_OPERAND)
                .operands("MODE PATH...", 2, Syntax.MANY);
    }

    @Override
    public void run(Arguments arguments, FileRun run) throws IOException {
        ModeChange change = new ModeChange(arguments.operand(0));
        List<String> paths = new ArrayList<>(arguments.operandsFrom(1));
        // Hadoop takes this one option after the mode too.
        boolean recursive = (paths.size() > 1 && paths.remove("-R")) || arguments.has("-R");
        run.forTrees(paths, recursive, item -> {
            Mode mode = new Mode(change.applyTo(item.status().mode().bits(), item.isDirectory()));
            if (!mode.equals(item.status().mode())) {
                item.changing("permissions", () -> item.files().setMode(item.path(), mode));
            }
        });
    }
}
