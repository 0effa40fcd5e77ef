package org.minihadoop.dfs.protocol;

/**
 * One version of a block.
 *
 * @param poolId names the file system that the block belongs to
 * @param generationStamp grows at every append and recovery, which tells a stale replica from a current one
 */
public record Block(String poolId, long id, long generationStamp, long length) {
    public Block withLength(long newLength) {
        return new Block(poolId, id, generationStamp, newLength);
    }

    public Block withGenerationStamp(long newStamp) {
        return new Block(poolId, id, newStamp, length);
    }

    @Override
    public String toString() {
        return "blk_" + id + "_" + generationStamp;
    }
}
