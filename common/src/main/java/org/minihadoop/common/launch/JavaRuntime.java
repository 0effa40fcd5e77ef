package org.minihadoop.common.launch;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;

/**
 * A java binary and the {@code @argfile} that every JVM of ours starts with: the class path, the class-data archive,
 * logging and the cache. The file picks no collector, compiler or heap size; those depend on the kind of process.
 */
public record JavaRuntime(Path java, Path argumentFile) {
    /** The environment variable in which a container finds the path of its NodeManager's argument file. */
    public static final String ARGUMENTS_VARIABLE = "MINIHADOOP_JVM_ARGUMENTS";

    /** An argument file names itself in this system property, so that a JVM can pass it on. */
    private static final String ARGUMENTS_PROPERTY = "minihadoop.jvm.arguments";

    private static final String CACHE_PROPERTY = "minihadoop.cache.dir";

    /** Flags for any JVM of ours, also one on a machine that has no argument file. */
    public static final List<String> COMMON_FLAGS = List.of(
            // The JVM's own warnings go to standard output unless told otherwise, where they would corrupt data.
            "-Xlog:disable",
            "-Xlog:all=warning:stderr",
            "-XX:-UsePerfData",
            "-Dfile.encoding=UTF-8",
            "-Dslf4j.provider=org.minihadoop.common.logging.LogProvider",
            "-Dslf4j.internal.verbosity=WARN");

    /**
     * The runtime that this JVM was started with. A JVM that the scripts did not start, such as a test's, writes an
     * argument file for its own class path into {@code scratchDirectory}.
     */
    public static JavaRuntime current(Path scratchDirectory) throws IOException {
        Optional<JavaRuntime> inherited = inherited();
        if (inherited.isPresent()) {
            return inherited.get();
        }
        Path file = Files.createDirectories(scratchDirectory).toAbsolutePath().resolve("jvm.arguments");
        String cache = System.getProperty(CACHE_PROPERTY);
        Files.writeString(
                file, argumentFileText(file, cache == null ? List.of() : List.of("-D" + CACHE_PROPERTY + "=" + cache)));
        return new JavaRuntime(currentJava(), file);
    }

    /** The runtime that this JVM was started with, if that was through an argument file of ours. */
    public static Optional<JavaRuntime> inherited() {
        String file = System.getProperty(ARGUMENTS_PROPERTY);
        return file == null ? Optional.empty() : Optional.of(new JavaRuntime(currentJava(), Path.of(file)));
    }

    public static Path currentJava() {
        return Path.of(System.getProperty("java.home"), "bin", "java");
    }

    /** What an argument file at {@code file} must say to start a JVM on this one's class path, with more flags. */
    public static String argumentFileText(Path file, List<String> flags) {
        StringJoiner classPath = new StringJoiner(File.pathSeparator);
        for (String entry : System.getProperty("java.class.path").split(File.pathSeparator, -1)) {
            classPath.add(Path.of(entry).toAbsolutePath().toString());
        }
        List<String> arguments = new ArrayList<>(List.of("-cp", classPath.toString()));
        arguments.addAll(COMMON_FLAGS);
        if (Runtime.version().feature() >= 23) {
            // Newer JVMs warn at every start about RocksDB's native library, and protobuf's use of sun.misc.Unsafe.
            arguments.addAll(List.of("--enable-native-access=ALL-UNNAMED", "--sun-misc-unsafe-memory-access=allow"));
        }
        arguments.add("-D" + ARGUMENTS_PROPERTY + "=" + file);
        arguments.addAll(flags);

        StringBuilder text = new StringBuilder();
        for (String argument : arguments) {
            String escaped =
                    argument.replace("\\", "\\\\").replace("\"", "\\\"").replace("\n", "\\n");
            text.append('"').append(escaped).append("\"\n");
        }
        return text.toString();
    }

    /** The command line that runs {@code mainClass} with the given JVM flags and program arguments. */
    public List<String> command(List<String> flags, String mainClass, List<String> arguments) {
        List<String> command = new ArrayList<>(List.of(java.toString(), "@" + argumentFile));
        command.addAll(flags);
        command.add(mainClass);
        command.addAll(arguments);
        return command;
    }
}
