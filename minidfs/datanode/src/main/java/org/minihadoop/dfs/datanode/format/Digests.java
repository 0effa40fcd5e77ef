package org.minihadoop.dfs.datanode.format;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.function.BiConsumer;
import org.minihadoop.dfs.datanode.format.ReplicaReader.Span;
import org.minihadoop.dfs.transfer.BlockDigest;
import org.minihadoop.dfs.transfer.CompositeCrc;

/** The checksums of whole blocks that Hadoop defines. They are made from the stored sums, without reading the data. */
public final class Digests {
    private Digests() {}

    /** Of the first {@code length} bytes, or of all if the replica has fewer. */
    public static BlockDigest of(ReplicaReader replica, long length, BlockDigest.Kind kind) throws IOException {
        ReplicaReader prefix = replica.upTo(Math.min(length, replica.length()));
        byte[] value = switch (kind) {
            case MD5_OF_CRCS -> md5OfCrcs(prefix);
            case COMPOSITE_CRC -> compositeCrc(prefix);
        };
        return new BlockDigest(kind, replica.checksum(), replica.checksum().chunksIn(replica.length()), value);
    }

    private static byte[] md5OfCrcs(ReplicaReader replica) throws IOException {
        try {
            MessageDigest md5 = MessageDigest.getInstance("MD5");
            forEachSpan(replica, (span, sums) -> md5.update(sums));
            return md5.digest();
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("Every JDK has MD5", e);
        }
    }

    private static byte[] compositeCrc(ReplicaReader replica) throws IOException {
        CompositeCrc crc = new CompositeCrc(replica.checksum().type());
        int chunkBytes = replica.checksum().chunkBytes();
        forEachSpan(replica, (span, sums) -> {
            for (int left = span.bytes(); left > 0; left -= chunkBytes) {
                crc.append(sums.getInt(), Math.min(left, chunkBytes));
            }
        });
        return ByteBuffer.allocate(Integer.BYTES).putInt(crc.value()).array();
    }

    private static void forEachSpan(ReplicaReader replica, BiConsumer<Span, ByteBuffer> takeSums) throws IOException {
        ByteBuffer sums = ByteBuffer.allocate(Layout.PAGE_BYTES);
        for (long offset = 0; offset < replica.length(); ) {
            Span span = replica.spanFrom(offset, replica.length());
            replica.readSums(span, sums.clear());
            takeSums.accept(span, sums.flip());
            offset = span.end();
        }
    }
}
