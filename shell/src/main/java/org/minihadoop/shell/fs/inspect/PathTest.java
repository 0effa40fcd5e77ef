package org.minihadoop.shell.fs.inspect;

import java.io.IOException;
import java.nio.file.Files;
import java.util.Set;
import org.minihadoop.common.error.ClusterException;
import org.minihadoop.common.error.ErrorCode;
import org.minihadoop.dfs.protocol.Mode;
import org.minihadoop.shell.command.Arguments;
import org.minihadoop.shell.command.Syntax;
import org.minihadoop.shell.command.UsageException;
import org.minihadoop.shell.fs.operand.FileCommand;
import org.minihadoop.shell.fs.operand.FileRun;
import org.minihadoop.shell.fs.operand.Item;

/** {@code -test}. */
public final class PathTest implements FileCommand {
    @Override
    public Syntax syntax() {
        return Syntax.of("-test", "Exit with 0 if the path passes the one test given, and with 1 if not.")
                .flag("-e", "It exists.")
                .flag("-d", "It is a directory.")
                .flag("-f", "It is a file.")
                .flag("-s", "It holds at least one byte.")
                .flag("-z", "It holds no byte.")
                .flag("-r", "You may read it.")
                .flag("-w", "You may write it.")
                .operands("PATH", 1, 1);
    }

    @Override
    public void run(Arguments arguments, FileRun run) throws IOException {
        Set<String> tests = arguments.options().keySet();
        if (tests.size() != 1) {
            throw new UsageException(tests.isEmpty() ? "No test flag given" : "Only one test flag is allowed");
        }
        run.forMatches(arguments.operands(), item -> {
            if (!item.exists() || !passes(item, tests.iterator().next())) {
                run.fail();
            }
        });
    }

    private static boolean passes(Item item, String test) throws IOException {

        return switch (test) {
            case "-d" -> item.isDirectory();
            case "-f" -> !item.isDirectory();
            case "-s" -> item.status().length() > 0;
            case "-z" -> item.status().length() == 0;
            case "-r" -> mayAccess(item, Mode.READ);
            case "-w" -> mayAccess(item, Mode.WRITE);
            default -> true;
        };
    }

    private static boolean mayAccess(Item item, int access) throws IOException {
        if (item.location().isLocal()) {
            return access == Mode.READ ? Files.isReadable(item.localPath()) : Files.isWritable(item.localPath());
        }
        try {
            item.distributed().checkAccess(item.path(), access);
            return true;
        } catch (ClusterException e) {
            if (e.is(ErrorCode.ACCESS_DENIED)) {
                return false;
            }
            throw e;
        }
    }
}
