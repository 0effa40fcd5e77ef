package org.minihadoop.dfs.namenode.secondary;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.minihadoop.common.security.ClusterSecret;
import org.minihadoop.common.settings.Settings;
import org.minihadoop.common.storage.FileTrees;
import org.minihadoop.common.storage.Storage;
import org.minihadoop.dfs.heartbeat.NameNodeAddress;
import org.minihadoop.dfs.namenode.image.Images;

/** {@code dfsadmin -fetchImage}: a verified copy of the namespace as it is now. It takes the cluster secret. */
public final class ImageFetch {
    private ImageFetch() {}

    /** Returns the image, a directory inside the one given. */
    public static Path into(Path directory, Settings settings) throws IOException {
        try (Primary nameNode = new Primary(NameNodeAddress.from(settings).address(), ClusterSecret.load(settings))) {
            // The copy is put together under a fixed name, which must not meet one of the user's own.
            Path work = Files.createTempDirectory(directory, ".fsimage");
            try {
                Images images = new Images(Storage.disk(), work);
                Path image = images.copy(nameNode.imageAfter(Long.MAX_VALUE).image(), images.open(0))
                        .directory();
                Path target = directory.resolve(image.getFileName());
                FileTrees.delete(target);
                return Files.move(image, target);
            } finally {
                FileTrees.delete(work);
            }
        }
    }
}
