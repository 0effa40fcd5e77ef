/** Typed rows in RocksDB: one batching writer, and snapshots for readers that take no lock. */
@NullMarked
package org.minihadoop.dfs.namenode.store;

import org.jspecify.annotations.NullMarked;
