/** An fsimage: the files of a RocksDB checkpoint at one txid, with a list of their sizes and checksums. */
@NullMarked
package org.minihadoop.dfs.namenode.image;

import org.jspecify.annotations.NullMarked;
