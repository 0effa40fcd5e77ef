package org.minihadoop.shell.fs.print;

import java.io.IOException;
import java.nio.channels.WritableByteChannel;
import java.util.OptionalLong;
import org.minihadoop.dfs.fs.FileInput;
import org.minihadoop.shell.command.Arguments;
import org.minihadoop.shell.command.Output;
import org.minihadoop.shell.command.Polling;
import org.minihadoop.shell.command.Syntax;
import org.minihadoop.shell.fs.operand.FileCommand;
import org.minihadoop.shell.fs.operand.FileRun;
import org.minihadoop.shell.fs.operand.Item;

public final class Tail implements FileCommand {
    private static final int DEFAULT_PAUSE_MILLIS = 1000;

    @Override
    public Syntax syntax() {
        return Syntax.of("-tail", "Print the last kilobyte of a file.")
                .flag("-f", "Go on to print what is added to it.")
                .option("-s", "MILLISECONDS", "How often -f looks; every second unless given.")
                .operands("FILE", 1, 1);
    }

    @Override
    public void run(Arguments arguments, FileRun run) throws IOException {
        int pauseMillis = arguments.positiveInteger("-s", DEFAULT_PAUSE_MILLIS, Integer.MAX_VALUE);
        Item file = run.operands().literal(arguments.operand(0));
        long printed = printFrom(file, OptionalLong.empty(), run.out());
        while (arguments.has("-f")) {
            Polling.pause(pauseMillis);
            printed = printFrom(file, OptionalLong.of(printed), run.out());
        }
    }

    /** An open file knows of flushed bytes that its status does not count yet. */
    private static long printFrom(Item file, OptionalLong start, Output out) throws IOException {
        try (FileInput in = file.open(true)) {
            in.seek(Math.min(in.length(), start.orElse(Math.max(0, in.length() - Head.BYTES))));
            in.transferTo((WritableByteChannel) out);
            out.flush();
            return in.position();
        }
    }
}
