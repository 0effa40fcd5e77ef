package org.minihadoop.shell.startup;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.minihadoop.common.launch.JavaRuntime;
import org.minihadoop.common.storage.FileTrees;
import org.minihadoop.shell.command.ExitHook;
import org.minihadoop.shell.command.Polling;

/** Makes the one class-data archive that all our JVMs map, from the classes that they load in a {@link Training}. */
final class ClassArchive {
    private static final Duration STEP_LIMIT = Duration.ofMinutes(2);

    private final Path build;
    private final Path scratch;
    private final Path log;

    ClassArchive(Path build) {
        this.build = build;
        scratch = build.resolve("training");
        log = build.resolve("training.log");
    }

    /** Returns the flags that use it. */
    List<String> make() throws IOException {
        Path lists = Files.createDirectories(scratch.resolve("lists"));
        try {
            JavaRuntime listing = runtime("listing", List.of("-XX:DumpLoadedClassList=" + lists.resolve("%p")));
            List<String> quick = List.of("-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1");
            run(listing.command(quick, Training.class.getName(), List.of(scratch.toString())));

            Path classes = Files.write(scratch.resolve("classes"), merge(FileTrees.children(lists)));
            Path archive = build.resolve("classes.jsa");
            String archiveFlag = "-XX:SharedArchiveFile=" + archive;
            JavaRuntime dumping =
                    runtime("dumping", List.of("-Xshare:dump", "-XX:SharedClassListFile=" + classes, archiveFlag));
            // Only under G1 does the JVM also archive the objects that it would otherwise build at each start.
            run(List.of(dumping.java().toString(), "@" + dumping.argumentFile(), "-XX:+UseG1GC", "-Xmx256m"));
            try (FileChannel written = FileChannel.open(archive)) {
                // The JVM does not check an archive's contents, and would crash on one that a power cut had torn.
                written.force(true);
            }
            return List.of(
                    archiveFlag,
                    // Java 17's default. Later ones move the archive, which gives each process a copy of its own.
                    "-XX:+UnlockDiagnosticVMOptions",
                    "-XX:ArchiveRelocationMode=0",
                    // A JVM that cannot use the archive runs as well without it.
                    "-Xlog:cds*=off:stderr");
        } finally {
            FileTrees.delete(scratch);
        }
    }

    /** One list of what any of the JVMs loaded, with the JDK's own list first. Ids mean nothing outside their list. */
    private static Set<String> merge(List<Path> lists) throws IOException {
        List<Path> all = new ArrayList<>(lists);
        Path ofJdk = Path.of(System.getProperty("java.home"), "lib", "classlist");
        if (Files.exists(ofJdk)) {
            all.add(0, ofJdk);
        }
        Set<String> lines = new LinkedHashSet<>();
        for (Path list : all) {
            for (String line : Files.readAllLines(list)) {
                boolean isOfAnotherLoader = line.contains(" source: ");
                if (!line.startsWith("#") && !isOfAnotherLoader) {
                    int id = line.indexOf(" id: ");
                    lines.add(id < 0 ? line : line.substring(0, id));
                }
            }
        }
        return lines;
    }

    private JavaRuntime runtime(String name, List<String> flags) throws IOException {
        Path file = scratch.resolve(name + ".arguments");
        List<String> all = new ArrayList<>(CacheEntry.locationFlags(build));
        all.addAll(flags);
        return new JavaRuntime(
                JavaRuntime.currentJava(), Files.writeString(file, JavaRuntime.argumentFileText(file, all)));
    }

    private void run(List<String> command) throws IOException {
        ProcessBuilder builder = new ProcessBuilder(command).redirectErrorStream(true);
        // The user's settings, identity and JVM flags are for the user's cluster.
        builder.environment().keySet().removeIf(name -> name.matches("(HADOOP|HDFS|YARN|MAPRED)_.*"));
        Process process = builder.redirectOutput(ProcessBuilder.Redirect.appendTo(log.toFile()))
                .start();
        ExitHook stopping = new ExitHook(process::destroy);
        try (stopping) {
            if (!Polling.until(() -> !process.isAlive(), STEP_LIMIT) || process.exitValue() != 0) {
                process.destroy();
                throw new IOException("a step failed; see " + log);
            }
        }
    }
}
