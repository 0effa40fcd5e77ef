/** RocksDB's native library. Only the daemons that keep a store load this package. */
@NullMarked
package org.minihadoop.common.store;

import org.jspecify.annotations.NullMarked;
