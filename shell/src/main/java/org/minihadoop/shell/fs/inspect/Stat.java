package org.minihadoop.shell.fs.inspect;

import java.io.IOException;
import java.util.List;
import org.minihadoop.dfs.protocol.FileStatus;
import org.minihadoop.shell.command.Arguments;
import org.minihadoop.shell.command.Syntax;
import org.minihadoop.shell.command.UsageException;
import org.minihadoop.shell.fs.operand.FileCommand;
import org.minihadoop.shell.fs.operand.FileRun;

public final class Stat implements FileCommand {
    @Override
    public Syntax syntax() {
        return Syntax.of("-stat", """
                        Print facts about each path, in a format that is %y unless given.
                          %n name    %F type       %b length    %o block size    %r replicas
                          %u owner   %g group      %a mode in octal              %A mode in letters
                          %y and %x time of change and of access, in UTC; %Y and %X the same in milliseconds""")
                .flag("-R", "Do so for whole trees.")
                .operands("[FORMAT] PATH...", 1, Syntax.MANY);
    }

    @Override
    public void run(Arguments arguments, FileRun run) throws IOException {
        boolean hasFormat = arguments.operand(0).contains("%");
        String format = hasFormat ? arguments.operand(0) : "%y";
        List<String> paths = arguments.operandsFrom(hasFormat ? 1 : 0);
        if (paths.isEmpty()) {
            throw new UsageException("Not enough arguments: a path must follow the format");
        }
        run.forTrees(paths, arguments.has("-R"), item -> run.out().line(fill(format, item.status())));
    }

    private static String fill(String format, FileStatus status) {
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < format.length(); i++) {
            if (format.charAt(i) != '%') {
                text.append(format.charAt(i));
            } else if (++i < format.length()) {
                text.append(fact(format.charAt(i), status));
            }
        }
        return text.toString();
    }

    private static Object fact(char letter, FileStatus status) {
        return switch (letter) {
            case 'n' -> status.name();
            case 'F' -> status.isDirectory() ? "directory" : "regular file";
            case 'b' -> status.length();
            case 'o' -> status.blockSize();
            case 'r' -> status.replication();
            case 'u' -> status.owner();
            case 'g' -> status.group();
            case 'a' -> Integer.toOctalString(status.mode().bits());
            case 'A' -> status.mode();
            case 'y' -> Timestamps.utcSeconds(status.modifiedMillis());
            case 'Y' -> status.modifiedMillis();
            case 'x' -> Timestamps.utcSeconds(status.accessedMillis());
            case 'X' -> status.accessedMillis();
            default -> letter;
        };
    }
}
