package org.minihadoop.acceptance.cluster;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** Apache Hadoop's jars, as the build lays them out, and the JVMs that its own scripts would start on them. */
public final class StockHadoop {
    /** For tests, whose JVMs do little work. The benchmark leaves Hadoop its optimizing compiler. */
    public static final List<String> QUICK_START = List.of("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC");

    private static final String YARN_CLI = "org.apache.hadoop.yarn.client.cli.";
    private static final String RUN_JAR = "org.apache.hadoop.util.RunJar";
    private static final List<String> OPENED_PACKAGES =
            List.of("java.lang", "java.io", "java.util", "java.nio", "java.net", "sun.nio.ch");

    private StockHadoop() {}

    public static Path home() {
        return Project.root().resolve("acceptance/target/hadoop");
    }

    /** A class path entry for all of Hadoop's libraries. */
    public static String libraries() {
        return home().resolve("lib") + "/*";
    }

    /** A jar such as {@code hadoop-mapreduce-examples}. */
    public static Path toolJar(String artifact) {
        return home().resolve("tools").resolve(artifact + ".jar");
    }

    /** A JVM with Hadoop's jars and a configuration directory on its class path. */
    public static Command java(Path configuration, List<String> arguments) {
        List<String> line = new ArrayList<>();
        line.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        OPENED_PACKAGES.forEach(name -> line.add("--add-opens=java.base/" + name + "=ALL-UNNAMED"));
        if (Boolean.getBoolean("stock.starts.quickly")) {
            line.addAll(QUICK_START);
        }
        line.add("-Dhadoop.home.dir=" + home());
        line.add("-Dstock.log.level=INFO");
        line.addAll(List.of("-cp", configuration + ":" + resources() + ":" + libraries()));
        line.addAll(arguments);
        return new Command(line).with("HADOOP_CONF_DIR", configuration.toString());
    }

    static Command tool(Path configuration, List<String> words) {
        Stream<String> arguments = words.stream().skip(2);
        return java(
                configuration,
                Stream.concat(entryPoint(words.get(0), words.get(1)).stream(), arguments)
                        .toList());
    }

    private static List<String> entryPoint(String tool, String subcommand) {
        return switch (tool + " " + subcommand) {
            case "hdfs dfs", "hadoop fs" -> List.of("org.apache.hadoop.fs.FsShell");
            case "hdfs dfsadmin" -> List.of("org.apache.hadoop.hdfs.tools.DFSAdmin");
            case "hdfs fsck" -> List.of("org.apache.hadoop.hdfs.tools.DFSck");
            case "hdfs getconf" -> List.of("org.apache.hadoop.hdfs.tools.GetConf");
            case "hadoop jar", "yarn jar" -> List.of(RUN_JAR);
            case "yarn application", "yarn applicationattempt", "yarn container" ->
                List.of(YARN_CLI + "ApplicationCLI", subcommand);
            case "yarn node" -> List.of(YARN_CLI + "NodeCLI");
            case "yarn queue" -> List.of(YARN_CLI + "QueueCLI");
            case "mapred job" -> List.of("org.apache.hadoop.mapred.JobClient");
            case "mapred example" ->
                List.of(RUN_JAR, toolJar("hadoop-mapreduce-examples").toString());
            case "mapred streaming" ->
                List.of(RUN_JAR, toolJar("hadoop-streaming").toString());
            default -> throw new IllegalArgumentException("No stock command is known as " + tool + " " + subcommand);
        };
    }

    /** The logging set-up, and the web folders that the daemons insist on and their jars leave out. */
    private static synchronized Path resources() {
        Path resources = home().resolve("resources");
        Path logging = resources.resolve("log4j.properties");
        try (InputStream settings = StockHadoop.class.getResourceAsStream("/log4j.properties")) {
            if (!Files.exists(logging)) {
                for (String daemon : List.of("hdfs", "datanode")) {
                    Files.createDirectories(resources.resolve("webapps").resolve(daemon));
                }
                Files.copy(Objects.requireNonNull(settings), logging);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return resources;
    }
}
