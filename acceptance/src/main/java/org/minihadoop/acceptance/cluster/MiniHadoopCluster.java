package org.minihadoop.acceptance.cluster;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Our cluster, run through {@code scripts/cluster} on free ports. */
public record MiniHadoopCluster(Path directory) implements Cluster {
    /** Starts a new cluster, or the one that the directory already holds. */
    public static MiniHadoopCluster start(Path directory, int nodes, Map<String, String> settings) throws IOException {
        List<String> arguments = new ArrayList<>(List.of("start", "--free-ports", "--nodes", Integer.toString(nodes)));
        settings.forEach((key, value) -> arguments.addAll(List.of("-D", key + "=" + value)));
        MiniHadoopCluster cluster = new MiniHadoopCluster(directory);
        cluster.control(arguments.toArray(String[]::new)).succeed();
        return cluster;
    }

    /** {@code scripts/cluster} with these arguments, on this cluster. */
    public Command control(String... arguments) {
        List<String> words = new ArrayList<>(List.of("cluster"));
        words.addAll(List.of(arguments));
        words.addAll(List.of("--dir", directory.toString()));
        return Tools.script(words);
    }

    public void kill(String daemon) throws IOException {
        control("kill", daemon).succeed();
    }

    public void restart(String daemon) throws IOException {
        control("restart", daemon).succeed();
    }

    @Override
    public Tools tools() {
        return Tools.OURS;
    }

    @Override
    public Map<String, ProcessHandle> daemons() throws IOException {
        Map<String, ProcessHandle> daemons = new TreeMap<>();
        try (DirectoryStream<Path> pidFiles = Files.newDirectoryStream(directory.resolve("run"), "*.pid")) {
            for (Path pidFile : pidFiles) {
                String name = pidFile.getFileName().toString().replace(".pid", "");
                ProcessHandle.of(Long.parseLong(Files.readString(pidFile).strip()))
                        .ifPresent(process -> daemons.put(name, process));
            }
        }
        return daemons;
    }

    @Override
    public void close() throws IOException {
        control("stop").succeed();
    }
}
