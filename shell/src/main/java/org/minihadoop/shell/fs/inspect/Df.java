package org.minihadoop.shell.fs.inspect;

import java.io.IOException;
import org.minihadoop.dfs.fs.Location;
import org.minihadoop.dfs.protocol.Space;
import org.minihadoop.shell.command.Arguments;
import org.minihadoop.shell.command.Sizes;
import org.minihadoop.shell.command.Syntax;
import org.minihadoop.shell.command.Table;
import org.minihadoop.shell.fs.operand.FileCommand;
import org.minihadoop.shell.fs.operand.FileRun;

public final class Df implements FileCommand {
    @Override
    public Syntax syntax() {
        return Syntax.of("-df", "Print the capacity and use of the file system that holds each path.")
                .flag("-h", "Print sizes such as 1.5 M.")
                .operands("[PATH...]", 0, Syntax.MANY);
    }

    @Override
    public void run(Arguments arguments, FileRun run) throws IOException {
        Table table = new Table(1, 2, 3, 4);
        table.header("Filesystem", "Size", "Used", "Available", "Use%");
        boolean forPeople = arguments.has("-h");
        run.forTrees(arguments.operandsOr("/"), false, item -> {
            Space space = item.files().space();
            Location location = item.location();
            table.row(
                    location.isLocal() ? "file:///" : location.scheme() + "://" + location.authority(),
                    Sizes.format(space.capacity(), forPeople),
                    Sizes.format(space.used(), forPeople),
                    Sizes.format(space.remaining(), forPeople),
                    Sizes.percent(space.used(), space.capacity(), 0));
        });
        table.print(run.out());
    }
}
