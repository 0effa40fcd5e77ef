package org.minihadoop.shell.fs.copy;

import java.io.IOException;
import java.util.List;
import org.minihadoop.shell.command.Arguments;
import org.minihadoop.shell.command.Syntax;
import org.minihadoop.shell.fs.operand.FileCommand;
import org.minihadoop.shell.fs.operand.FileRun;
import org.minihadoop.shell.fs.operand.Item;

/** {@code -put} and its other names. */
public record Put(String name, boolean moves) implements FileCommand {
    @Override
    public Syntax syntax() {
        String summary = moves
                ? "Copy local files and trees in, and remove each once its copy is safe."
                : "Copy local files and trees in. The source - is standard input.";
        return CopyOptions.addTo(Syntax.of(name, summary))
                .flag("-l", "Keep only one replica.")
                .flag("-d", "Write under the final name from the start.")
                .operands("LOCAL... [DESTINATION]", 1, Syntax.MANY);
    }

    @Override
    public void run(Arguments arguments, FileRun run) throws IOException {
        boolean hasDestination = arguments.operands().size() > 1;
        List<String> names = hasDestination ? arguments.operandsButLast() : arguments.operands();
        try (Copier copier = new Copier(run, CopyOptions.from(arguments))) {
            Item destination = run.operands().single(hasDestination ? arguments.lastOperand() : ".");
            if (names.equals(List.of("-"))) {
                copier.copyStandardInput(destination);
            } else {
                copier.copy(run.operands().local(names), destination, moves);
            }
        }
    }
}
