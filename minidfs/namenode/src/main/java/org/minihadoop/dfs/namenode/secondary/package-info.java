/** The SecondaryNameNode, which keeps a copy of the metadata on its own disk, and the way back from that copy. */
@NullMarked
package org.minihadoop.dfs.namenode.secondary;

import org.jspecify.annotations.NullMarked;
