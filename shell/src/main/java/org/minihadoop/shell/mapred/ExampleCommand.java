package org.minihadoop.shell.mapred;

import java.io.IOException;
import org.minihadoop.mapreduce.engine.driver.Driver;
import org.minihadoop.mapreduce.examples.Example;
import org.minihadoop.shell.command.Arguments;
import org.minihadoop.shell.command.Command;
import org.minihadoop.shell.command.Session;
import org.minihadoop.shell.command.Syntax;

record ExampleCommand(Example example) implements Command {
    @Override
    public Syntax syntax() {
        return Syntax.of(example.command(), example.summary())
                .style(Syntax.Style.VERBATIM)
                .operands("[-D KEY=VALUE]... ARGUMENT...", 0, Syntax.MANY);
    }

    @Override
    public int run(Arguments arguments, Session session) throws IOException {
        Driver.runBuiltIn(session.loadSettings(), example.mainClass().getName(), arguments.operands());
        return 0;
    }
}
