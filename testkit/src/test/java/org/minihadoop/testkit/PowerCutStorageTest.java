package org.minihadoop.testkit;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.minihadoop.common.storage.StorageFile;

class PowerCutStorageTest {
    private final PowerCutStorage storage = new PowerCutStorage();

    @TempDir
    Path directory;

    @Test
    void aCutKeepsTheSyncedBytesOfSyncedNamesAndNothingElse() throws IOException {
        Path log = directory.resolve("log");
        try (StorageFile file = storage.create(log)) {
            file.write(ByteBuffer.wrap("synced".getBytes(UTF_8)), 0);
            file.sync();
            storage.syncDirectory(directory);
            file.write(ByteBuffer.wrap("not synced".getBytes(UTF_8)), 3);
        }
        storage.write(directory.resolve("unnamed"), new byte[1]);

        storage.cut();
        assertThatThrownBy(() -> storage.syncDirectory(directory)).hasMessage("The power is cut");
        storage.restore();

        assertThat(log).hasContent("synced");
        assertThat(directory.resolve("unnamed")).doesNotExist();
    }

    @Test
    void aCutUndoesMovesAndDeletionsThatWereNotSynced() throws IOException {
        for (String name : new String[] {"moved", "replaced", "deleted"}) {
            storage.replace(directory.resolve(name), name.getBytes(UTF_8));
        }
        storage.rename(directory.resolve("moved"), directory.resolve("replaced"));
        storage.delete(directory.resolve("deleted"));

        storage.restore();

        for (String name : new String[] {"moved", "replaced", "deleted"}) {
            assertThat(directory.resolve(name)).hasContent(name);
        }
    }
}
