/** The HDFS client: opens file systems by name, and makes the NameNode's calls. */
@NullMarked
package org.minihadoop.dfs.client;

import org.jspecify.annotations.NullMarked;
