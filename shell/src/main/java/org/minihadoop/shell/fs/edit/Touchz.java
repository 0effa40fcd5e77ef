package org.minihadoop.shell.fs.edit;

import java.io.IOException;
import org.minihadoop.dfs.fs.CreateOptions;
import org.minihadoop.shell.command.Arguments;
import org.minihadoop.shell.command.Syntax;
import org.minihadoop.shell.fs.operand.FileCommand;
import org.minihadoop.shell.fs.operand.FileRun;

public final class Touchz implements FileCommand {
    @Override
    public Syntax syntax() {
        return Syntax.of("-touchz", "Make empty files. One that holds anything is refused.")
                .operands("PATH...", 1, Syntax.MANY);
    }

    @Override
    public void run(Arguments arguments, FileRun run) throws IOException {
        run.forMatches(arguments.operands(), item -> {
            item.requireParent();
            if (item.exists() && item.fileStatus().length() > 0) {
                throw item.failure("Not a zero-length file");
            }
            item.files()
                    .create(item.path(), item.exists() ? CreateOptions.OVERWRITE : CreateOptions.NEW)
                    .close();
        });
    }
}
