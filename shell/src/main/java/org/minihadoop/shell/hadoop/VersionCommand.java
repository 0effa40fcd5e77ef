package org.minihadoop.shell.hadoop;

import java.util.Objects;
import org.minihadoop.shell.command.Arguments;
import org.minihadoop.shell.command.Command;
import org.minihadoop.shell.command.Session;
import org.minihadoop.shell.command.Syntax;

public final class VersionCommand implements Command {
    @Override
    public Syntax syntax() {
        return Syntax.of("version", "Print the version.");
    }

    @Override
    public int run(Arguments arguments, Session session) {
        String version = VersionCommand.class.getPackage().getImplementationVersion();
        session.out().line("MiniHadoop " + Objects.requireNonNullElse(version, "(not packaged)"));
        session.out().line("Speaks the protocols of Apache Hadoop 3.5.0");
        session.out().line("Runs on Java " + Runtime.version() + " in " + System.getProperty("java.home"));
        return 0;
    }
}
