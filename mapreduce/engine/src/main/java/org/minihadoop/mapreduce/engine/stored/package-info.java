/** Names the files that a job's control reads and writes, on whichever file system they are. */
@NullMarked
package org.minihadoop.mapreduce.engine.stored;

import org.jspecify.annotations.NullMarked;
