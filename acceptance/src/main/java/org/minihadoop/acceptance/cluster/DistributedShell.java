package org.minihadoop.acceptance.cluster;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import java.util.zip.ZipOutputStream;

/** Hadoop's example YARN application, which runs a command in a number of containers. */
public final class DistributedShell {
    private static final String CLIENT = "org.apache.hadoop.yarn.applications.distributedshell.Client";

    private DistributedShell() {}

    /** Its master needs Jersey 1, which Hadoop no longer has. Its own jar is the one place where it finds more classes. */
    public static Command on(Cluster cluster, int containers, int megabytes, String command) throws IOException {
        Path jar = cluster.directory().resolve("distributed-shell.jar");
        if (!Files.exists(jar)) {
            merge(
                    List.of(
                            StockHadoop.toolJar("hadoop-yarn-applications-distributedshell"),
                            StockHadoop.toolJar("jersey-client")),
                    jar);
        }
        return cluster.command(
                Tools.STOCK,
                "yarn",
                "jar",
                jar.toString(),
                CLIENT,
                "-jar",
                jar.toString(),
                "-master_memory",
                "512",
                "-container_memory",
                Integer.toString(megabytes),
                "-num_containers",
                Integer.toString(containers),
                "-shell_command",
                command);
    }

    private static void merge(List<Path> jars, Path target) throws IOException {
        try (ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(target))) {
            for (Path jar : jars) {
                try (ZipInputStream in = new ZipInputStream(Files.newInputStream(jar))) {
                    for (ZipEntry entry = in.getNextEntry(); entry != null; entry = in.getNextEntry()) {
                        if (entry.getName().endsWith(".class")) {
                            out.putNextEntry(new ZipEntry(entry.getName()));
                            in.transferTo(out);
                        }
                    }
                }
            }
        }
    }
}
