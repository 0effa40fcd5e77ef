package org.minihadoop.shell.fs.edit;

import java.io.IOException;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.time.format.ResolverStyle;
import org.minihadoop.shell.command.Arguments;
import org.minihadoop.shell.command.Syntax;
import org.minihadoop.shell.command.UsageException;
import org.minihadoop.shell.fs.operand.FileCommand;
import org.minihadoop.shell.fs.operand.FileRun;

public final class Touch implements FileCommand {
    private static final long UNCHANGED = -1;

    @Override
    public Syntax syntax() {
        return Syntax.of("-touch", "Set the times of paths to now, and make empty files of those that are missing.")
                .flag("-a", "Set only the time of access.")
                .flag("-m", "Set only the time of change.")
                .option("-t", "yyyyMMdd:HHmmss", "Use this local time.")
                .flag("-c", "Make no file.")
                .style(Syntax.Style.ANY_ORDER)
                .operands("PATH...", 1, Syntax.MANY);
    }

    @Override
    public void run(Arguments arguments, FileRun run) throws IOException {
        long time = arguments.value("-t").map(Touch::parse).orElse(System.currentTimeMillis());
        long modified = arguments.has("-a") && !arguments.has("-m") ? UNCHANGED : time;
        long accessed = arguments.has("-m") && !arguments.has("-a") ? UNCHANGED : time;
        run.forMatches(arguments.operands(), item -> {
            item.requireParent();
            boolean creates = !item.exists() && !arguments.has("-c");
            if (creates) {
                item.files().create(item.path()).close();
            }
            if (item.exists() || (creates && arguments.has("-t"))) {
                item.files().setTimes(item.path(), modified, accessed);
            }
        });
    }

    private static long parse(String text) {
        try {
            DateTimeFormatter format =
                    DateTimeFormatter.ofPattern("uuuuMMdd:HHmmss").withResolverStyle(ResolverStyle.STRICT);
            return LocalDateTime.parse(text, format)
                    .atZone(ZoneId.systemDefault())
                    .toInstant()
                    .toEpochMilli();
        } catch (DateTimeParseException e) {
            throw new UsageException("'" + text + "' is not a time such as 20240131:235900");
        }
    }
}
