/** Who is asking, what a path leads to, and whether they may. */
@NullMarked
package org.minihadoop.dfs.namenode.access;

import org.jspecify.annotations.NullMarked;
