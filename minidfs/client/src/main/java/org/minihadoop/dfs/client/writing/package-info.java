/** Writes files through pipelines of DataNodes, and mends a pipeline that loses a node. */
@NullMarked
package org.minihadoop.dfs.client.writing;

import org.jspecify.annotations.NullMarked;
