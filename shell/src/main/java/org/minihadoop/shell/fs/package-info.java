/** The file commands of {@code hdfs dfs} and {@code hadoop fs}, with Hadoop's output and exit codes. */
@NullMarked
package org.minihadoop.shell.fs;

import org.jspecify.annotations.NullMarked;
