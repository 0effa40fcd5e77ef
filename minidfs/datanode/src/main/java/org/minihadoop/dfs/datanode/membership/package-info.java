/** The DataNode's dealings with the NameNode: registration, heartbeats, reports and commands. */
@NullMarked
package org.minihadoop.dfs.datanode.membership;

import org.jspecify.annotations.NullMarked;
