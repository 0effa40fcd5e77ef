/** The tree of files and blocks, and the edits that are the only way to change it. */
@NullMarked
package org.minihadoop.dfs.namenode.namespace;

import org.jspecify.annotations.NullMarked;
