package org.minihadoop.dfs.namenode.namespace;

import java.util.Optional;
import org.minihadoop.dfs.namenode.store.Codec;

/**
 * A file's shape. Its blocks are rows of their own.
 *
 * @param length with what is known of an open block
 * @param lease present while the file is open for writing
 */
public record FileContents(int replication, long blockSize, long length, int blockCount, Optional<Lease> lease)
        implements Contents {
    static final Codec<FileContents> CODEC = new Codec<>(
            (out, file) -> out.number(file.replication)
                    .number(file.blockSize)
                    .number(file.length)
                    .number(file.blockCount)
                    .optional(Lease.CODEC, file.lease),
            in -> new FileContents(in.integer(), in.number(), in.number(), in.integer(), in.optional(Lease.CODEC)));

    @Override
    public Totals totals() {
        long reserved = openBlock()
                .filter(open -> !open.isTruncated())
                .map(open -> open.offset() + blockSize)
                .orElse(0L);
        return new Totals(1, 0, length, Math.max(length, reserved) * replication);
    }

    public Optional<OpenBlock> openBlock() {
        return lease.flatMap(Lease::openBlock);
    }

    public FileContents withBlocks(int newCount, long newLength) {
        return new FileContents(replication, blockSize, newLength, newCount, lease);
    }

    public FileContents withReplication(int newReplication) {
        return new FileContents(newReplication, blockSize, length, blockCount, lease);
    }

    public FileContents leasedTo(String holder, Optional<OpenBlock> openBlock) {
        return new FileContents(replication, blockSize, length, blockCount, Optional.of(new Lease(holder, openBlock)));
    }

    public FileContents closed() {
        return new FileContents(replication, blockSize, length, blockCount, Optional.empty());
    }
}
