package org.minihadoop.dfs.namenode.image;

import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.CRC32C;
import org.minihadoop.common.error.ClusterException;
import org.minihadoop.common.storage.VersionFile;
import org.minihadoop.dfs.namenode.store.Decoder;
import org.minihadoop.dfs.namenode.store.Encoder;

/**
 * What an image consists of.
 *
 * @param txid the last edit that it includes
 */
public record ImageManifest(long txid, List<ImageFile> files) {
    private static final int FORMAT_VERSION = 1;

    /** The image before the first edit. It is never stored. */
    public static final ImageManifest EMPTY = new ImageManifest(0, List.of());

    /** {@code origin} names the bytes in an error. */
    public static ImageManifest decode(byte[] bytes, Path origin) throws ClusterException {
        int length = bytes.length - Integer.BYTES;
        if (length <= 0 || ByteBuffer.wrap(bytes).getInt(length) != checksum(bytes, length)) {
            throw Image.damaged(origin);
        }
        Decoder in = new Decoder(bytes);
        VersionFile.requireKnown(origin, in.number(), FORMAT_VERSION);
        return new ImageManifest(in.number(), in.list(ImageFile.CODEC));
    }

    public byte[] encode() {
        byte[] fields = new Encoder()
                .number(FORMAT_VERSION)
                .number(txid)
                .list(ImageFile.CODEC, files)
                .toByteArray();
        return ByteBuffer.allocate(fields.length + Integer.BYTES)
                .put(fields)
                .putInt(checksum(fields, fields.length))
                .array();
    }

    private static int checksum(byte[] bytes, int length) {
        CRC32C crc = new CRC32C();
        crc.update(bytes, 0, length);
        return (int) crc.getValue();
    }
}
