/** Compressed files as Hadoop frames them. */
@NullMarked
package org.minihadoop.dfs.compression;

import org.jspecify.annotations.NullMarked;
