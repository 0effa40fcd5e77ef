/** The local disk as a file system. */
@NullMarked
package org.minihadoop.dfs.local;

import org.jspecify.annotations.NullMarked;
