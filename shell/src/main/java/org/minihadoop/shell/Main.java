package org.minihadoop.shell;

import java.util.List;
import org.minihadoop.common.daemon.Threads;
import org.minihadoop.shell.cluster.ClusterProgram;
import org.minihadoop.shell.command.Command;
import org.minihadoop.shell.command.Completion;
import org.minihadoop.shell.command.Console;
import org.minihadoop.shell.command.Dispatcher;
import org.minihadoop.shell.command.Session;
import org.minihadoop.shell.hdfs.HdfsProgram;
import org.minihadoop.shell.mapred.MapredProgram;
import org.minihadoop.shell.yarn.YarnProgram;

/** The main class of every script. Its first argument is the script's name. */
public final class Main {
    private static final List<String> PROGRAMS = List.of("cluster", "hadoop", "hdfs", "mapred", "yarn");

    private Main() {}

    public static void main(String[] arguments) {
        // Protobuf looks for classes that are not there, and the first such search opens every jar. Another core can
        // do that while this one reads the settings.
        Threads.start("open-jars", () -> ClassLoader.getSystemResource("no-such-resource"));
        System.exit(run(List.of(arguments), Session.of(Console.system(), System.getenv())));
    }

    /** Runs a command line such as {@code hdfs dfs -ls /}, and returns its exit code. */
    public static int run(List<String> line, Session session) {
        return Dispatcher.run(program(line.get(0)), line.subList(1, line.size()), session);
    }

    private static Command program(String name) {
        return switch (name) {
            case "cluster" -> ClusterProgram.create();
            case "hadoop" ->
                HadoopProgram.create(new Completion(
                        () -> PROGRAMS.stream().map(Main::program).toList()));
            case "hdfs" -> HdfsProgram.create();
            case "mapred" -> MapredProgram.create();
            case "yarn" -> YarnProgram.create();
            default -> throw new IllegalArgumentException(name + " is not one of " + PROGRAMS);
        };
    }
}
