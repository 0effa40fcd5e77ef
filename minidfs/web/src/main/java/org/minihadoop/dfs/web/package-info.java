/** WebHDFS. It translates HTTP into calls of the DFS client, made as the caller, so that it meets the same code and checks as RPC. */
@NullMarked
package org.minihadoop.dfs.web;

import org.jspecify.annotations.NullMarked;
