package org.minihadoop.common.storage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StorageTest {
    @TempDir
    Path directory;

    @Test
    void aNewerFormatIsRefused() throws IOException {
        assertThat(VersionFile.read(directory, 1)).isEmpty();

        VersionFile.write(Storage.disk(), directory, 2, Map.of("clusterId", "a=b"));

        assertThat(VersionFile.read(directory, 2).orElseThrow().fact("clusterId"))
                .isEqualTo("a=b");
        assertThatThrownBy(() -> VersionFile.read(directory, 1)).hasMessageContaining("format version 2");
    }

    @Test
    void aDirectoryHasOneHolderAtATime() throws IOException {
        DirectoryLock first = DirectoryLock.acquire(directory);
        assertThatThrownBy(() -> DirectoryLock.acquire(directory)).hasMessageContaining("in use");

        first.close();

        DirectoryLock.acquire(directory).close();
    }

    @Test
    void deletingATreeFollowsNoLink() throws IOException {
        Path kept = Files.writeString(
                Files.createDirectory(directory.resolve("kept")).resolve("file"), "x");
        Path doomed = Files.createDirectory(directory.resolve("doomed"));
        Files.createSymbolicLink(doomed.resolve("link"), kept.getParent());

        FileTrees.delete(doomed);

        assertThat(doomed).doesNotExist();
        assertThat(kept).exists();
    }
}
