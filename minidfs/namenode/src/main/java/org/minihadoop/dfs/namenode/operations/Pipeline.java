package org.minihadoop.dfs.namenode.operations;

import java.util.List;
import org.minihadoop.dfs.namenode.namespace.StoredBlock;
import org.minihadoop.dfs.namenode.nodes.Node;

/** A block, and the nodes that a writer is to send it to. */
public record Pipeline(StoredBlock block, List<Node> nodes) {}
