/** Who may write each open file, and how a file is closed when its writer has gone. */
@NullMarked
package org.minihadoop.dfs.namenode.leases;

import org.jspecify.annotations.NullMarked;
