/** The DataNode daemon: its settings, and how its parts are put together. */
@NullMarked
package org.minihadoop.dfs.datanode;

import org.jspecify.annotations.NullMarked;
