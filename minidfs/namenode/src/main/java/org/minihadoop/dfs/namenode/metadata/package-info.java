/** Name directories: formatting them, recovering the namespace from them, and checkpoints. */
@NullMarked
package org.minihadoop.dfs.namenode.metadata;

import org.jspecify.annotations.NullMarked;
