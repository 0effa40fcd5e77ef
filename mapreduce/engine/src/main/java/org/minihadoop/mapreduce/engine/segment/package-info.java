/** The format of sorted records in spills, map output and the shuffle: checksummed blocks. */
@NullMarked
package org.minihadoop.mapreduce.engine.segment;

import org.jspecify.annotations.NullMarked;
