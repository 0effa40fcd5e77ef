/** The one thread that changes the NameNode's state, in batches that are synced before anyone is answered. */
@NullMarked
package org.minihadoop.dfs.namenode.writer;

import org.jspecify.annotations.NullMarked;
