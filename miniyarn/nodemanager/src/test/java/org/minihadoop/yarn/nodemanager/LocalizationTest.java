package org.minihadoop.yarn.nodemanager;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveOutputStream;
import org.apache.commons.compress.archivers.tar.TarConstants;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.minihadoop.common.security.Credentials;
import org.minihadoop.common.storage.FileTrees;
import org.minihadoop.yarn.heartbeat.NodeOrder;
import org.minihadoop.yarn.nodemanager.disks.NodeDirectories;
import org.minihadoop.yarn.protocol.ContainerStatus;
import org.minihadoop.yarn.protocol.LaunchContext;
import org.minihadoop.yarn.protocol.LocalResource;
import org.minihadoop.yarn.protocol.LocalResource.Visibility;

class LocalizationTest {
    @RegisterExtension
    final TestNode node = new TestNode();

    @TempDir
    Path sources;

    @Test
    void filesArchivesAndPatternsAppearUnderTheirNames() throws IOException {
        Path script = Files.writeString(sources.resolve("a script %20"), "#!/bin/sh\necho ran");
        Path jar = zip("job.jar", "lib/a", "Main.class");
        Path tar = tar(
                "tools.tgz",
                file("bin/tool"),
                link(TarConstants.LF_SYMLINK, "current", "bin"),
                link(TarConstants.LF_LINK, "alias", "bin/tool"));

        String output = node.outputOf(using(
                "deep/run; find -L job.jar zip tools -type f | LC_ALL=C sort",
                Map.of(
                        "deep/run", resource(script, LocalResource.Type.FILE),
                        "job.jar", resource(jar, LocalResource.Type.PATTERN, Visibility.APPLICATION, "lib/.*"),
                        "zip", resource(jar, LocalResource.Type.ARCHIVE),
                        "tools", resource(tar, LocalResource.Type.ARCHIVE))));

        assertThat(output.lines())
                .containsExactly(
                        "ran",
                        "job.jar/job.jar",
                        "job.jar/lib/a",
                        "tools/alias",
                        "tools/bin/tool",
                        "tools/current/tool",
                        "zip/Main.class",
                        "zip/lib/a");
    }

    @Test
    void aResourceIsFetchedOnceAndGoesWithItsApplicationUnlessItIsShared() throws IOException {
        Path file = Files.writeString(sources.resolve("file"), "kept");
        LaunchContext launch = using(
                "readlink own shared",
                Map.of(
                        "own",
                        resource(file, LocalResource.Type.FILE),
                        "shared",
                        resource(file, LocalResource.Type.FILE, Visibility.PRIVATE, "")));
        String copies = node.outputOf(launch);
        Files.delete(file);
        assertThat(node.outputOf(launch)).isEqualTo(copies);
        assertThat(node.outputOf(using("echo $LOCALIZATION_COUNTERS", launch.resources())))
                .startsWith("0,8,0,2,");

        node.resourceManager.give(new NodeOrder.FinishApplication(node.application));

        List<Path> paths = copies.lines().map(Path::of).toList();
        await().until(() -> !Files.exists(paths.get(0)));
        assertThat(paths.get(1)).hasContent("kept");
    }

    @Test
    void aCacheOverItsSizeKeepsOnlyWhatIsInUse() throws IOException {
        node.restart(Map.of("yarn.nodemanager.localizer.cache.target-size-mb", "0"));
        LocalResource file = resource(
                Files.writeString(sources.resolve("file"), "some bytes"),
                LocalResource.Type.FILE,
                Visibility.PRIVATE,
                "");

        Path copy = Path.of(
                node.outputOf(using("readlink -e file", Map.of("file", file))).strip());

        await().until(() -> !Files.exists(copy));
    }

    @Test
    void aSourceThatIsMissingChangedOrNotPublicFailsTheContainerByName() throws IOException {
        Path file = Files.writeString(sources.resolve("file"), "first");
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-------"));
        assertThat(failureOf(resource(file, LocalResource.Type.FILE, Visibility.PUBLIC, "")))
                .contains(file.toString(), "not everyone may read");

        LocalResource resource = resource(file, LocalResource.Type.FILE);
        Files.setLastModifiedTime(file, FileTime.fromMillis(1000));
        assertThat(failureOf(resource)).contains(file.toString(), "has changed");

        Files.delete(file);
        assertThat(failureOf(resource)).contains("Cannot fetch", file.toString());
    }

    @Test
    void anArchiveCannotWriteOutsideItsFolder() throws IOException {
        Path outside = Files.createDirectory(sources.resolve("outside"));
        Path secret = Files.writeString(sources.resolve("secret"), "");
        List<Path> archives = List.of(
                zip("dots.zip", "../".repeat(20) + outside + "/x"),
                zip("absolute.zip", outside + "/x"),
                tar("through-link.tgz", link(TarConstants.LF_SYMLINK, "out", outside.toString()), file("out/x")),
                tar(
                        "link-through-link.tgz",
                        link(TarConstants.LF_SYMLINK, "out", outside.toString()),
                        link(TarConstants.LF_SYMLINK, "out/x", "y")),
                tar("hard-link.tgz", link(TarConstants.LF_LINK, "x", secret.toString())));

        for (Path archive : archives) {
            assertThat(failureOf(resource(archive, LocalResource.Type.ARCHIVE)))
                    .contains("Cannot fetch", archive.toString());
        }
        assertThat(outside).isEmptyDirectory();
    }

    @Test
    void anArchiveThatUnpacksPastTheLimitOrIsDamagedIsRefusedAndLeavesNothing() throws IOException {
        node.restart(Map.of("minihadoop.nodemanager.localizer.largest-unpacked", "5"));

        assertThat(failureOf(resource(zip("big.zip", "abc", "def"), LocalResource.Type.ARCHIVE)))
                .contains("unpacks to more than 5 bytes");
        assertThat(failureOf(
                        resource(Files.writeString(sources.resolve("bad.zip"), "text"), LocalResource.Type.ARCHIVE)))
                .contains("bad.zip");
        await().until(() -> FileTrees.children(NodeDirectories.cacheIn(node.directory.resolve("nm-local-dir")))
                .isEmpty());
    }

    @Test
    void aResourcesNameCannotLeadOutOfTheWorkingDirectoryOrIntoAnotherResource() throws IOException {
        LocalResource archive = resource(zip("a.zip", "a"), LocalResource.Type.ARCHIVE);

        assertThat(node.run(using("true", Map.of("a/../../b", archive))).diagnostics())
                .contains("leads out of the working directory");
        assertThat(node.run(using("true", Map.of("a", archive, "a/b", archive))).diagnostics())
                .contains("would lie inside the resource 'a'");
    }

    private String failureOf(LocalResource resource) {
        ContainerStatus status = node.run(using("true", Map.of("it", resource)));
        assertThat(status.exitStatus()).isNotZero();
        return status.diagnostics();
    }

    private static LaunchContext using(String command, Map<String, LocalResource> resources) {
        return new LaunchContext(List.of(command), Map.of(), resources, Credentials.EMPTY, Map.of());
    }

    private static LocalResource resource(Path file, LocalResource.Type type) throws IOException {
        return resource(file, type, Visibility.APPLICATION, "");
    }

    private static LocalResource resource(Path file, LocalResource.Type type, Visibility visibility, String pattern)
            throws IOException {
        return new LocalResource(
                file.toUri(), Files.size(file), Files.getLastModifiedTime(file).toMillis(), type, visibility, pattern);
    }

    private Path zip(String name, String... entries) throws IOException {
        try (ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(sources.resolve(name)))) {
            for (String entry : entries) {
                out.putNextEntry(new ZipEntry(entry));
                out.write(entry.getBytes(UTF_8));
            }
        }
        return sources.resolve(name);
    }

    private Path tar(String name, TarArchiveEntry... entries) throws IOException {
        try (TarArchiveOutputStream out =
                new TarArchiveOutputStream(new GZIPOutputStream(Files.newOutputStream(sources.resolve(name))))) {
            for (TarArchiveEntry entry : entries) {
                out.putArchiveEntry(entry);
                out.closeArchiveEntry();
            }
        }
        return sources.resolve(name);
    }

    private static TarArchiveEntry file(String name) {
        return new TarArchiveEntry(name);
    }

    private static TarArchiveEntry link(byte kind, String name, String target) {
        TarArchiveEntry entry = new TarArchiveEntry(name, kind);
        entry.setLinkName(target);
        return entry;
    }
}
