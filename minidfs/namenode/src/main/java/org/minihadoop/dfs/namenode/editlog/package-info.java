/** The edit log: checksummed batches of edits, in segments, synced before any is acknowledged. */
@NullMarked
package org.minihadoop.dfs.namenode.editlog;

import org.jspecify.annotations.NullMarked;
