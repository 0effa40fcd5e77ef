package org.minihadoop.dfs.namenode.image;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Comparator;
import org.minihadoop.common.error.ClusterException;
import org.minihadoop.common.error.ErrorCode;

/** An image on this machine. */
public record Image(Path directory, ImageManifest manifest) implements ImageSource {
    static final String MANIFEST_NAME = "CONTENTS";

    private static final int READ_BYTES = 1 << 20;
    // So that a start takes the same time at any size. RocksDB checks each block of the other tables when it reads it.
    private static final long TABLE_BYTES_CHECKED_AT_START = 8L << 20;

    public static Image open(Path directory) throws IOException {
        Path file = directory.resolve(MANIFEST_NAME);
        if (!Files.isRegularFile(file)) {
            throw damaged(file);
        }
        return new Image(directory, ImageManifest.decode(Files.readAllBytes(file), file));
    }

    public long txid() {
        return manifest.txid();
    }

    @Override
    public byte[] read(String fileName, long offset) throws IOException {
        if (manifest.files().stream().noneMatch(file -> file.name().equals(fileName))) {
            throw new NoSuchFileException(directory + "/" + fileName);
        }
        try (InputStream in = Files.newInputStream(directory.resolve(fileName))) {
            in.skipNBytes(offset);
            return in.readNBytes(READ_BYTES);
        }
    }

    /** Checks the size of every file, and the checksums of all but the largest tables. */
    public void check() throws IOException {
        long tableBytes = 0;
        for (ImageFile file : manifest.files().stream()
                .sorted(Comparator.comparingLong(ImageFile::size))
                .toList()) {
            Path path = directory.resolve(file.name());
            tableBytes += file.isTable() ? file.size() : 0;
            boolean isIntact = (file.isTable() && tableBytes > TABLE_BYTES_CHECKED_AT_START)
                    ? Files.isRegularFile(path) && Files.size(path) == file.size()
                    : file.isIntactIn(directory);
            if (!isIntact) {
                throw damaged(path);
            }
        }
    }

    /** Fills a directory on the same disk with a store that can be opened, and changed, without harm to the image. */
    public void linkInto(Path store) throws IOException {
        for (ImageFile file : manifest.files()) {
            if (file.isTable()) {
                Files.createLink(store.resolve(file.name()), directory.resolve(file.name()));
            } else {
                Files.copy(directory.resolve(file.name()), store.resolve(file.name()));
            }
        }
    }

    static ClusterException damaged(Path file) {
        return new ClusterException(ErrorCode.BAD_STORAGE, "The fsimage file " + file + " is missing or damaged.");
    }
}
