package org.minihadoop.dfs.namenode.operations;

import java.util.Optional;
import java.util.Set;
import org.minihadoop.dfs.namenode.nodes.Placement;
import org.minihadoop.dfs.protocol.Block;

/**
 * A writer's request for its next block.
 *
 * @param previous the block that it has just finished, with its length
 * @param excluded the uuids of nodes that it could not reach
 */
public record BlockRequest(Optional<Block> previous, Set<String> excluded, Placement.Wish wish) {}
