/** Data directories: their files, their room, whose they are and whether they work. */
@NullMarked
package org.minihadoop.dfs.datanode.volume;

import org.jspecify.annotations.NullMarked;
