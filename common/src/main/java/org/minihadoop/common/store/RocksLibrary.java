package org.minihadoop.common.store;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import org.minihadoop.common.error.ClusterException;
import org.minihadoop.common.error.ErrorCode;
import org.rocksdb.RocksDB;
import org.rocksdb.util.Environment;

/**
 * Loads RocksDB's native library from the cache of this build. Left alone, RocksDB unpacks 17 MB at every start, and
 * leaves them behind at every kill.
 */
public final class RocksLibrary {
    private static final String CACHE_PROPERTY = "minihadoop.cache.dir";

    private RocksLibrary() {}

    public static void load() throws IOException {
        String cache = System.getProperty(CACHE_PROPERTY, "");
        if (cache.isEmpty()) {
            RocksDB.loadLibrary();
            return;
        }
        // The name under which RocksDB looks in a directory differs from the one in its jar.
        Path library = Path.of(cache, Environment.getJniLibraryFileName("rocksdbjni"));
        if (!Files.exists(library)) {
            unpack(Environment.getJniLibraryFileName("rocksdb"), Path.of(cache), library);
        }
        RocksDB.loadLibrary(List.of(cache));
    }

    private static void unpack(String resource, Path cache, Path library) throws IOException {
        try (InputStream packed = RocksDB.class.getResourceAsStream("/" + resource)) {
            if (packed == null) {
                throw new ClusterException(
                        ErrorCode.UNSUPPORTED, "RocksDB has no native library for this platform (" + resource + ").");
            }
            Path partial = Files.createTempFile(Files.createDirectories(cache), "rocksdb", ".part");
            Files.copy(packed, partial, StandardCopyOption.REPLACE_EXISTING);
            Files.move(partial, library, StandardCopyOption.ATOMIC_MOVE);
        }
    }
}
