package org.minihadoop.shell.fs.attribute;

import java.io.IOException;
import java.util.List;
import org.minihadoop.dfs.client.ExtendedAttributes;
import org.minihadoop.dfs.protocol.ValueEncoding;
import org.minihadoop.dfs.protocol.XAttr;
import org.minihadoop.shell.command.Arguments;
import org.minihadoop.shell.command.Syntax;
import org.minihadoop.shell.command.UsageException;
import org.minihadoop.shell.fs.operand.FileCommand;
import org.minihadoop.shell.fs.operand.FileRun;

public final class Getfattr implements FileCommand {
    @Override
    public Syntax syntax() {
        return Syntax.of("-getfattr", "Print extended attributes.")
                .flag("-R", "Do so for a whole tree.")
                .option("-n", "NAME", "Print this one.")
                .flag("-d", "Print them all.")
                .option("-e", "text|hex|base64", "How to write values; text unless given.")
                .style(Syntax.Style.ANY_ORDER)
                .operands("PATH", 1, 1);
    }

    @Override
    public void run(Arguments arguments, FileRun run) throws IOException {
        ValueEncoding encoding =
                UsageException.unlessParsed(arguments.value("-e").orElse("text"), ValueEncoding::named);
        if (!arguments.has("-d") && !arguments.has("-n")) {
            throw new UsageException("Give -n NAME or -d");
        }
        run.forTrees(arguments.operands(), arguments.has("-R"), item -> {
            run.out().line("# file: " + item.shown());
            ExtendedAttributes attributes = item.distributed().attributes();
            for (XAttr attribute : arguments.has("-d")
                    ? attributes.getAll(item.path())
                    : List.of(attributes.get(item.path(), Setfattr.name(arguments, "-n")))) {
                run.out()
                        .line(attribute.name()
                                + (attribute.value().length == 0 ? "" : "=" + encoding.encode(attribute.value())));
            }
        });
    }
}
