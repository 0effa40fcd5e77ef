package org.minihadoop.shell.startup;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.Closeable;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.UUID;
import java.util.stream.Stream;
import org.minihadoop.common.launch.JavaRuntime;
import org.minihadoop.common.storage.FileTrees;
import org.minihadoop.common.storage.Storage;
import org.minihadoop.shell.command.FileLocks;
import org.minihadoop.shell.command.Installation;

/**
 * What the cache holds for one JDK and one installation. The scripts test it without starting a process, through its
 * {@code origin}, which names the two, and its {@code stamps}. The argument file keeps its path from build to build,
 * since a running NodeManager hands that to its containers; what belongs to one build is in a directory of its own.
 */
final class CacheEntry {
    private static final String BUILD_PREFIX = "build-";
    private static final String ORIGIN = "origin";

    private final Path directory;
    private final Path jdk;
    private final Path lib;

    /** Read before any work starts, so that a build that changes meanwhile is seen as a new one. */
    private final Map<String, FileTime> sourceTimes = new TreeMap<>();

    CacheEntry(Path cache, String flavour, Path jdk, List<Path> jars) throws IOException {
        this.jdk = jdk;
        lib = FileTrees.parentOf(jars.get(0));
        directory = cache.resolve(flavour + "-" + UUID.nameUUIDFromBytes((jdk + "\n" + lib).getBytes(UTF_8)));
        sourceTimes.put("modules", Files.getLastModifiedTime(jdk.resolve("lib/modules")));
        for (Path jar : jars) {
            sourceTimes.put(String.valueOf(jar.getFileName()), Files.getLastModifiedTime(jar));
        }
    }

    static CacheEntry forThisJvm(Path cache, String flavour) throws IOException {
        List<Path> jars = Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
                .map(Path::of)
                .toList();
        return new CacheEntry(cache, flavour, Path.of(System.getProperty("java.home")), jars);
    }

    /** The flags that say where we are installed, and where native libraries may be unpacked. */
    static List<String> locationFlags(Path build) {
        return List.of("-Dminihadoop.home=" + Installation.home(), "-Dminihadoop.cache.dir=" + build);
    }

    /** Removes the entries whose JDK or installation is gone. */
    static void pruneOrphans(Path cache) throws IOException {
        for (Path entry : FileTrees.children(cache)) {
            Path origin = entry.resolve(ORIGIN);
            boolean isOurs = String.valueOf(entry.getFileName()).matches("(shared|plain)-.*") && Files.exists(origin);
            if (isOurs && Files.readAllLines(origin).stream().map(Path::of).anyMatch(Files::notExists)) {
                FileTrees.delete(entry);
            }
        }
    }

    Path argumentFile() {
        return directory.resolve("jvm.arguments");
    }

    Closeable lock() throws IOException {
        return FileLocks.await(Files.createDirectories(directory).resolve("lock"));
    }

    boolean isCurrent() throws IOException {
        Path fingerprint = directory.resolve("fingerprint");
        return Files.exists(argumentFile())
                && Files.exists(fingerprint)
                && Files.readString(fingerprint).equals(sourceTimes.toString());
    }

    Path newBuildDirectory() throws IOException {
        return Files.createTempDirectory(directory, BUILD_PREFIX);
    }

    /** Switches to the build in one rename, and only then lets the scripts take the entry for current. */
    void publish(Path build, List<String> archiveFlags) throws IOException {
        Path stamps = directory.resolve("stamps");
        FileTrees.delete(stamps);
        List<String> flags = new ArrayList<>(locationFlags(build));
        flags.addAll(archiveFlags);
        Storage.disk()
                .replace(
                        argumentFile(),
                        JavaRuntime.argumentFileText(argumentFile(), flags).getBytes(UTF_8));

        Files.write(directory.resolve(ORIGIN), List.of(jdk.toString(), lib.toString()));
        Files.createDirectories(stamps);
        for (Map.Entry<String, FileTime> source : sourceTimes.entrySet()) {
            Files.setLastModifiedTime(Files.createFile(stamps.resolve(source.getKey())), source.getValue());
        }
        Files.writeString(directory.resolve("fingerprint"), sourceTimes.toString());
        for (Path child : FileTrees.children(directory)) {
            if (String.valueOf(child.getFileName()).startsWith(BUILD_PREFIX) && !child.equals(build)) {
                FileTrees.delete(child);
            }
        }
    }
}
