/** The file system's calls in its own terms, for RPC and any other front to adapt. No method blocks on the writer. */
@NullMarked
package org.minihadoop.dfs.namenode.service;

import org.jspecify.annotations.NullMarked;
