/** The DataNodes as the NameNode sees them: which are alive, on which racks, and where new replicas go. */
@NullMarked
package org.minihadoop.dfs.namenode.nodes;

import org.jspecify.annotations.NullMarked;
