/** Where the replicas of each block are. All of it is rebuilt from the DataNodes' reports after a start. */
@NullMarked
package org.minihadoop.dfs.namenode.blocks;

import org.jspecify.annotations.NullMarked;
