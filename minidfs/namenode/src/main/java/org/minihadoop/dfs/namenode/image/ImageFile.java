package org.minihadoop.dfs.namenode.image;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import java.util.zip.CRC32C;
import org.minihadoop.common.error.BadInputException;
import org.minihadoop.dfs.namenode.store.Codec;

/** One file of an image. */
public record ImageFile(String name, long size, long checksum) {
    private static final Pattern PLAIN_NAME = Pattern.compile("\\w[\\w.-]*");
    private static final int BUFFER_BYTES = 64 << 10;

    static final Codec<ImageFile> CODEC = new Codec<>(
            (out, file) -> out.text(file.name).number(file.size).number(file.checksum),
            in -> new ImageFile(in.text(), in.number(), in.number()));

    public ImageFile {
        if (!PLAIN_NAME.matcher(name).matches()) {
            throw new BadInputException("'" + name + "' cannot be a file of an fsimage.");
        }
    }

    /** Reads the whole file. */
    static ImageFile of(Path file) throws IOException {
        CRC32C crc = new CRC32C();
        long size = 0;
        try (InputStream in = Files.newInputStream(file)) {
            byte[] buffer = new byte[BUFFER_BYTES];
            for (int count = in.read(buffer); count >= 0; count = in.read(buffer)) {
                crc.update(buffer, 0, count);
                size += count;
            }
        }
        return new ImageFile(file.getFileName().toString(), size, crc.getValue());
    }

    /** RocksDB never changes a table file, so stores and images can share one. */
    boolean isTable() {
        return name.endsWith(".sst");
    }

    boolean isIntactIn(Path directory) throws IOException {
        Path file = directory.resolve(name);
        return Files.isRegularFile(file) && equals(of(file));
    }
}
