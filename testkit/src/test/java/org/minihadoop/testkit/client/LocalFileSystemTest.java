package org.minihadoop.testkit.client;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.minihadoop.common.settings.Settings;
import org.minihadoop.dfs.fs.Location;
import org.minihadoop.dfs.local.LocalFileSystem;
import org.minihadoop.dfs.protocol.FsPath;

class LocalFileSystemTest extends AnyFileSystem {
    @BeforeEach
    void useTemporaryFolder(@TempDir Path directory) throws IOException {
        useFolder(
                new LocalFileSystem(Settings.empty()), Location.local(directory).path());
        // A JVM started in the C locale can name no other local file.
        file = folder.child("12:00 100%");
    }

    @Test
    void deletingALinkLeavesWhatItLeadsTo() throws IOException {
        FsPath kept = folder.resolve("real/kept");
        files.write(kept, new byte[1]);
        Files.createSymbolicLink(Path.of(folder + "/link"), Path.of(folder + "/real"));

        assertThat(files.deleteTree(folder.child("link"))).isTrue();

        assertThat(files.exists(kept)).isTrue();
    }
}
