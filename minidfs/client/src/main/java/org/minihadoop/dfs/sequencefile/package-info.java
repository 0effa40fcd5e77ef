/** Hadoop's SequenceFile format. */
@NullMarked
package org.minihadoop.dfs.sequencefile;

import org.jspecify.annotations.NullMarked;
