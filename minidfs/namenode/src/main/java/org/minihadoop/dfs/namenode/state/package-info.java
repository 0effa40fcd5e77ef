/** All that the NameNode knows, as one plain object: events and edits go in, and orders for DataNodes come out. */
@NullMarked
package org.minihadoop.dfs.namenode.state;

import org.jspecify.annotations.NullMarked;
