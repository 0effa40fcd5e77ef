/** The file system API: one interface for HDFS and local disks, with locations, streams and globs. */
@NullMarked
package org.minihadoop.dfs.fs;

import org.jspecify.annotations.NullMarked;
