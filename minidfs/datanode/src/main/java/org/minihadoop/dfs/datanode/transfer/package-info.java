/** The transfer port. A connection and its pipeline's next link share one event loop, and disk waits run elsewhere. */
@NullMarked
package org.minihadoop.dfs.datanode.transfer;

import org.jspecify.annotations.NullMarked;
