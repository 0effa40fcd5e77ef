/** The NameNode as a daemon, and the ways to make its directories: format, and import from the secondary. */
@NullMarked
package org.minihadoop.dfs.namenode;

import org.jspecify.annotations.NullMarked;
