package org.minihadoop.dfs.protocol;

import java.util.List;
import java.util.Optional;

/**
 * The blocks that cover some range of a file.
 *
 * @param fileLength leaves out a last block that is not complete: only its DataNodes know how long that is
 * @param lastBlock the file's last block, whether or not it is in the range
 */
public record LocatedBlocks(
        long fileLength,
        List<LocatedBlock> blocks,
        boolean beingWritten,
        Optional<LocatedBlock> lastBlock,
        boolean lastBlockComplete) {}
