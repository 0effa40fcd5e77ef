package org.minihadoop.shell.fs.copy;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.CRC32;

/** The {@code .NAME.crc} file that Hadoop's local file system keeps beside a file, and checks when it reads. */
public final class ChecksumFile {
    private static final byte[] MAGIC = {'c', 'r', 'c', 0};
    private static final int CHUNK_BYTES = 512;

    private ChecksumFile() {}

    public static Path beside(Path file) {
        return file.resolveSibling("." + file.getFileName() + ".crc");
    }

    public static void write(Path file) throws IOException {
        try (InputStream in = new BufferedInputStream(Files.newInputStream(file));
                java.io.DataOutputStream out =
                        new java.io.DataOutputStream(new BufferedOutputStream(Files.newOutputStream(beside(file))))) {
            out.write(MAGIC);
            out.writeInt(CHUNK_BYTES);
            CRC32 checksum = new CRC32();
            byte[] chunk = new byte[CHUNK_BYTES];
            int length;
            while ((length = in.readNBytes(chunk, 0, CHUNK_BYTES)) > 0) {
                checksum.reset();
                checksum.update(chunk, 0, length);
                out.writeInt((int) checksum.getValue());
            }
        }
    }
}
