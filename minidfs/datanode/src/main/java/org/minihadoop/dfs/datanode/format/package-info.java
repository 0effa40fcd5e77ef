/** The file of one replica: its name, its layout, and how it is read, extended and recovered. */
@NullMarked
package org.minihadoop.dfs.datanode.format;

import org.jspecify.annotations.NullMarked;
