/** Empties users' trash on time. */
@NullMarked
package org.minihadoop.dfs.namenode.trash;

import org.jspecify.annotations.NullMarked;
