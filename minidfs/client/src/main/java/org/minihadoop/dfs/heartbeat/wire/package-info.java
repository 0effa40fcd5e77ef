/** Generated messages of the RPC envelope and of tokens. */
@NullMarked
package org.minihadoop.dfs.heartbeat.wire;

import org.jspecify.annotations.NullMarked;
