package org.minihadoop.shell.fs.attribute;

import java.io.IOException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.minihadoop.shell.command.Arguments;
import org.minihadoop.shell.command.Syntax;
import org.minihadoop.shell.command.UsageException;
import org.minihadoop.shell.fs.operand.FileCommand;
import org.minihadoop.shell.fs.operand.FileRun;

/** {@code -chown}, and {@code -chgrp}, which is the same with no owner. */
public record Chown(boolean groupOnly) implements FileCommand {
    private static final String NAME = "[-+_./@\\p{L}\\p{N}]*";

    @Override
    public Syntax syntax() {
        Syntax syntax = groupOnly
                ? Syntax.of("-chgrp", "Change groups.").operands("GROUP PATH...", 2, Syntax.MANY)
                : Syntax.of("-chown", "Change owners, groups or both.")
                        .operands("[OWNER][:GROUP] PATH...", 2, Syntax.MANY);
        return syntax.flag("-R", "Change whole trees.");
    }

    @Override
    public void run(Arguments arguments, FileRun run) throws IOException {
        String text = arguments.operand(0).strip();
        Matcher names = Pattern.compile("(" + NAME + "):?(" + NAME + ")").matcher(groupOnly ? ":" + text : text);
        if (!names.matches() || (names.group(1) + names.group(2)).isEmpty()) {
            throw new UsageException(
                    "'" + text + "' does not match expected pattern for " + (groupOnly ? "group" : "[owner][:group]"));
        }
        run.forTrees(arguments.operandsFrom(1), arguments.has("-R"), item -> {
            String owner = ifChanged(names.group(1), item.status().owner());
            String group = ifChanged(names.group(2), item.status().group());
            if (owner != null || group != null) {
                item.changing("ownership", () -> item.files().setOwner(item.path(), owner, group));
            }
        });
    }

    private static @Nullable String ifChanged(String wanted, String present) {
        return wanted.isEmpty() || wanted.equals(present) ? null : wanted;
    }
}
