package org.minihadoop.shell.startup;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.minihadoop.common.error.ClusterException;

/**
 * What the scripts run when the cache has nothing for this JDK and build. It fills an entry and prints the path of its
 * argument file. Its arguments are the cache directory and {@code shared} or {@code plain}.
 */
public final class Preparation {
    private Preparation() {}

    public static void main(String[] arguments) {
        try {
            Path cache = Path.of(arguments[0]);
            CacheEntry entry = CacheEntry.forThisJvm(cache, arguments[1]);
            Closeable lock = entry.lock();
            try (lock) {
                if (!entry.isCurrent()) {
                    Path build = entry.newBuildDirectory();
                    entry.publish(build, arguments[1].equals("shared") ? archiveFlags(build) : List.of());
                    CacheEntry.pruneOrphans(cache);
                }
            }
            System.out.println(entry.argumentFile());
        } catch (IOException e) {
            System.err.println("minihadoop: Cannot fill the cache: "
                    + ClusterException.from(e).getMessage() + ". MINIHADOOP_CACHE_DIR names another folder.");
            System.exit(1);
        }
    }

    /** None if the archive cannot be made: everything works without it, and trying at every command would not help. */
    private static List<String> archiveFlags(Path build) {
        System.err.println("minihadoop: Preparing this build to start fast. It takes a few seconds, once.");
        try {
            return new ClassArchive(build).make();
        } catch (IOException e) {
            System.err.println("minihadoop: Going on without a class-data archive: "
                    + ClusterException.from(e).getMessage());
            return List.of();
        }
    }
}
