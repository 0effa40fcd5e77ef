package org.minihadoop.dfs.namenode.namespace;

import org.minihadoop.dfs.namenode.store.Codec;

/**
 * A block, with all that is needed to judge a replica of it. One that is not open is called sealed.
 *
 * @param replication a copy of its file's
 */
public record StoredBlock(long id, long stamp, long length, Position position, int replication, boolean isOpen) {
    /** Which block of which file it is, and where in the file it starts. */
    public record Position(long fileId, int index, long offset) {}

    static final Codec<StoredBlock> CODEC = new Codec<>(
            (out, block) -> out.number(block.id)
                    .number(block.stamp)
                    .number(block.length)
                    .number(block.position.fileId)
                    .number(block.position.index)
                    .number(block.position.offset)
                    .number(block.replication)
                    .flag(block.isOpen),
            in -> new StoredBlock(
                    in.number(),
                    in.number(),
                    in.number(),
                    new Position(in.number(), in.integer(), in.number()),
                    in.integer(),
                    in.flag()));

    /** The offset in the file of the first byte after this block. */
    public long end() {
        return position.offset + length;
    }

    public StoredBlock open(long newStamp, long newLength) {
        return new StoredBlock(id, newStamp, newLength, position, replication, true);
    }

    public StoredBlock sealed(long newStamp, long newLength) {
        return new StoredBlock(id, newStamp, newLength, position, replication, false);
    }

    public StoredBlock placed(Position newPosition, int newReplication) {
        return new StoredBlock(id, stamp, length, newPosition, newReplication, isOpen);
    }

    @Override
    public String toString() {
        return "blk_" + id + "_" + stamp;
    }
}
