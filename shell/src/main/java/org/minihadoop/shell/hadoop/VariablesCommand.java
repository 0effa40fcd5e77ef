package org.minihadoop.shell.hadoop;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.minihadoop.shell.command.Arguments;
import org.minihadoop.shell.command.Command;
import org.minihadoop.shell.command.Installation;
import org.minihadoop.shell.command.Quoting;
import org.minihadoop.shell.command.Session;
import org.minihadoop.shell.command.Syntax;

public final class VariablesCommand implements Command {
    @Override
    public Syntax syntax() {
        return Syntax.of("envvars", "Print where Java, MiniHadoop and the settings are, as shell variables.");
    }

    @Override
    public int run(Arguments arguments, Session session) {
        Map<String, Path> variables = new LinkedHashMap<>();
        variables.put("JAVA_HOME", Path.of(System.getProperty("java.home")));
        for (String part : List.of("COMMON", "HDFS", "YARN", "MAPRED")) {
            variables.put("HADOOP_" + part + "_HOME", Installation.home());
        }
        variables.put(Session.CONF_VARIABLE, session.confDirectory());
        variables.forEach((name, value) -> session.out().line(name + "=" + Quoting.quoted(value.toString())));
        return 0;
    }
}
