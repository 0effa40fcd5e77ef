package org.minihadoop.dfs.client.reading;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import org.minihadoop.common.error.ClusterException;
import org.minihadoop.common.error.ErrorCode;
import org.minihadoop.dfs.transfer.BlockDigest;
import org.minihadoop.dfs.transfer.ChecksumType;
import org.minihadoop.dfs.transfer.CompositeCrc;
import org.minihadoop.dfs.transfer.TransferReply;
import org.minihadoop.dfs.transfer.TransferRequest;

/** Works out a file's checksum from a digest of each block, which a DataNode makes without reading the data. */
public final class FileChecksums {
    private static final int MD5_BYTES = 16;
    private static final int SMALLEST_PADDED_BYTES = 32;

    private record Part(BlockDigest digest, long length) {}

    private FileChecksums() {}

    public static FileChecksum of(FileBlocks file, FileChecksum.Kind kind) throws IOException {
        if (file.isBeingWritten()) {
            throw new ClusterException(
                    ErrorCode.FAILED, "Cannot get the checksum of " + file.path() + " until its writer has closed it.");
        }
        // Hadoop gives an empty file the MD5 form, whichever was asked for.
        return kind == FileChecksum.Kind.COMPOSITE_CRC && file.length() > 0
                ? composite(fetch(file, BlockDigest.Kind.COMPOSITE_CRC))
                : md5(fetch(file, BlockDigest.Kind.MD5_OF_CRCS));
    }

    private static List<Part> fetch(FileBlocks file, BlockDigest.Kind kind) throws IOException {
        ReplicaChooser replicas = new ReplicaChooser(file);
        List<Part> parts = new ArrayList<>();
        for (long position = 0;
                position < file.length();
                position = file.blockAt(position).end()) {
            Part part = replicas.onAnyReplica(position, (connection, block) -> {
                try (connection) {
                    TransferReply reply = connection.ask(
                            new TransferRequest.ChecksumBlock(file.link().accessTo(block), kind));
                    BlockDigest digest =
                            reply.requireSuccess().digest().orElseThrow(() -> new IOException("it sent no checksum"));
                    return new Part(digest, block.block().length());
                }
            });
            parts.add(part);
            ChecksumType type = part.digest().checksum().type();
            if (type == ChecksumType.NULL
                    || type != parts.get(0).digest().checksum().type()) {
                throw new ClusterException(
                        ErrorCode.UNSUPPORTED,
                        file.path() + " has no checksum, as its blocks were not all written with one dfs.checksum.type "
                                + "of CRC32 or CRC32C. A copy of it will have one.");
            }
        }
        return parts;
    }

    private static FileChecksum composite(List<Part> parts) {
        ChecksumType type = parts.get(0).digest().checksum().type();
        CompositeCrc crc = new CompositeCrc(type);
        for (Part part : parts) {
            crc.append(ByteBuffer.wrap(part.digest().value()).getInt(), part.length());
        }
        return new FileChecksum("COMPOSITE-" + type, HexFormat.of().toHexDigits(crc.value()));
    }

    private static FileChecksum md5(List<Part> parts) {
        // Hadoop digests a whole growable buffer, zeros and all, whose size is a power of two.
        int padded =
                Math.max(SMALLEST_PADDED_BYTES, Integer.highestOneBit(Math.max(1, parts.size() * MD5_BYTES - 1)) * 2);
        ByteBuffer digests = ByteBuffer.allocate(padded);
        for (Part part : parts) {
            digests.put(part.digest().value());
        }
        ChecksumType type = parts.isEmpty()
                ? ChecksumType.CRC32
                : parts.get(0).digest().checksum().type();
        int chunkBytes = parts.isEmpty() ? 0 : parts.get(0).digest().checksum().chunkBytes();
        long chunksPerBlock = parts.size() > 1 ? parts.get(0).digest().chunkCount() : 0;
        HexFormat hex = HexFormat.of();
        return new FileChecksum(
                "MD5-of-" + chunksPerBlock + "MD5-of-" + chunkBytes + type,
                hex.toHexDigits(chunkBytes) + hex.toHexDigits(chunksPerBlock) + hex.formatHex(md5(digests.array())));
    }

    private static byte[] md5(byte[] bytes) {
        try {
            return MessageDigest.getInstance("MD5").digest(bytes);
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException(e);
        }
    }
}
