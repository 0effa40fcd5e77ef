package org.minihadoop.mapreduce.engine.copying;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.WritableByteChannel;
import java.util.zip.CRC32C;
import org.minihadoop.dfs.client.DfsFileSystem;
import org.minihadoop.dfs.client.reading.FileChecksum;
import org.minihadoop.dfs.fs.FileInput;
import org.minihadoop.dfs.fs.FileSystem;
import org.minihadoop.dfs.protocol.FsPath;

/** The CRC32C of a file's contents, which is the same on any file system and at any block size. */
record Fingerprint(long checksum) {
    /** Takes a file's bytes, a buffer at a time. */
    @FunctionalInterface
    interface Reader {
        void take(ByteBuffer bytes) throws IOException;
    }

    /** A cluster works it out from its stored checksums; any other file is read, calling {@code showLife} as it goes. */
    static Fingerprint of(FileSystem files, FsPath path, Runnable showLife) throws IOException {
        if (files instanceof DfsFileSystem cluster) {
            FileChecksum stored = cluster.checksum(path, FileChecksum.Kind.COMPOSITE_CRC);
            if (stored.algorithm().equals("COMPOSITE-CRC32C")) {
                return new Fingerprint(Long.parseLong(stored.hex(), 16));
            }
        }
        return whileReading(files, path, bytes -> showLife.run());
    }

    static Fingerprint whileReading(FileSystem files, FsPath path, Reader reader) throws IOException {
        CRC32C checksum = new CRC32C();
        try (FileInput in = files.open(path)) {
            in.transferTo(new WritableByteChannel() {
                @Override
                public int write(ByteBuffer bytes) throws IOException {
                    int count = bytes.remaining();
                    reader.take(bytes.duplicate());
                    checksum.update(bytes);
                    return count;
                }

                @Override
                public boolean isOpen() {
                    return true;
                }

                @Override
                public void close() {}
            });
        }
        return new Fingerprint(checksum.getValue());
    }
}
