/** Keeps each block at its replication, spread over racks and evenly over nodes, with no operator. */
@NullMarked
package org.minihadoop.dfs.namenode.healing;

import org.jspecify.annotations.NullMarked;
