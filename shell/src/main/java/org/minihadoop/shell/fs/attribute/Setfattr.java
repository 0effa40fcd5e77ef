package org.minihadoop.shell.fs.attribute;

import java.io.IOException;
import org.minihadoop.dfs.protocol.ValueEncoding;
import org.minihadoop.dfs.protocol.XAttr;
import org.minihadoop.shell.command.Arguments;
import org.minihadoop.shell.command.Syntax;
import org.minihadoop.shell.command.UsageException;
import org.minihadoop.shell.fs.operand.FileCommand;
import org.minihadoop.shell.fs.operand.FileRun;

public final class Setfattr implements FileCommand {
    @Override
    public Syntax syntax() {
        return Syntax.of("-setfattr", "Set or remove an extended attribute, such as user.origin.")
                .option("-n", "NAME", "Set this one.")
                .option("-v", "VALUE", "Its value: text, 0x and hexadecimal, or 0s and base64.")
                .option("-x", "NAME", "Remove this one.")
                .style(Syntax.Style.ANY_ORDER)
                .operands("PATH", 1, 1);
    }

    @Override
    public void run(Arguments arguments, FileRun run) throws IOException {
        boolean sets = arguments.has("-n");
        if (sets == arguments.has("-x")) {
            throw new UsageException("Give either -n NAME or -x NAME");
        }
        byte[] value = ValueEncoding.decode(arguments.value("-v").orElse(""));
        XAttr.Name name = name(arguments, sets ? "-n" : "-x");
        run.forTrees(arguments.operands(), false, item -> {
            if (sets) {
                item.distributed().attributes().set(item.path(), new XAttr(name, value));
            } else {
                item.distributed().attributes().remove(item.path(), name);
            }
        });
    }

    static XAttr.Name name(Arguments arguments, String option) {
        return UsageException.unlessParsed(arguments.value(option).orElseThrow(), XAttr.Name::parse);
    }
}
