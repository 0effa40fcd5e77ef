package org.minihadoop.dfs.namenode.secondary;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.minihadoop.common.error.ClusterException;
import org.minihadoop.common.error.ErrorCode;
import org.minihadoop.common.settings.Settings;
import org.minihadoop.common.storage.Storage;
import org.minihadoop.dfs.namenode.metadata.History;
import org.minihadoop.dfs.namenode.metadata.NameDirectories;

/** Brings a file system back from the secondary's copy. */
public final class CheckpointImport {
    private CheckpointImport() {}

    /** Fills the name directories, which must be empty. Returns the last edit that they now hold. */
    public static long run(Settings settings, Storage storage) throws IOException {
        Path root = KeptCopy.root(settings);
        History history = KeptCopy.newestWhole(storage, root)
                .orElseThrow(() -> new ClusterException(
                        ErrorCode.BAD_STORAGE,
                        root + " holds no checkpoint. Set " + KeptCopy.ROOT_KEY
                                + " to the SecondaryNameNode's directory."))
                .directory()
                .read();
        try (NameDirectories directories = NameDirectories.lock(settings, storage)) {
            List<Path> used = NameDirectories.holdingData(settings);
            if (!used.isEmpty()) {
                throw new ClusterException(
                        ErrorCode.BAD_STORAGE,
                        used.get(0)
                                + " is not empty, and may hold later changes than the checkpoint. Move it aside, and import again.");
            }
            directories.replaceWith(history);
        }
        return history.log().lastTxid();
    }
}
