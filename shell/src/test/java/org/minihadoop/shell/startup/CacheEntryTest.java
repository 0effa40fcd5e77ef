package org.minihadoop.shell.startup;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.minihadoop.common.storage.FileTrees;

class CacheEntryTest {
    @TempDir
    Path directory;

    private Path jar;

    @BeforeEach
    void install() throws IOException {
        jar = Files.createFile(Files.createDirectory(directory.resolve("lib")).resolve("a.jar"));
    }

    @Test
    void aNewBuildReplacesTheOldOneUnderTheSameArgumentFile() throws IOException {
        CacheEntry first = entry();
        Path oldBuild = fill(first);
        assertThat(entry().isCurrent()).isTrue();

        Files.setLastModifiedTime(jar, FileTime.fromMillis(0));
        assertThat(entry().isCurrent()).isFalse();
        Path newBuild = fill(entry());

        assertThat(oldBuild).doesNotExist();
        assertThat(first.argumentFile()).content().contains(newBuild.toString());
    }

    @Test
    void theEntryOfAnInstallationThatIsGoneIsPrunedAndNothingElse() throws IOException {
        CacheEntry entry = entry();
        fill(entry);
        Path stranger = Files.createDirectory(directory.resolve("cache/stranger"));
        CacheEntry.pruneOrphans(directory.resolve("cache"));
        assertThat(entry.argumentFile()).exists();

        FileTrees.delete(jar.getParent());
        CacheEntry.pruneOrphans(directory.resolve("cache"));

        assertThat(FileTrees.children(directory.resolve("cache"))).containsExactly(stranger);
    }

    private CacheEntry entry() throws IOException {
        return new CacheEntry(
                directory.resolve("cache"), "plain", Path.of(System.getProperty("java.home")), List.of(jar));
    }

    private static Path fill(CacheEntry entry) throws IOException {
        entry.lock().close();
        Path build = entry.newBuildDirectory();
        entry.publish(build, List.of());
        return build;
    }
}
