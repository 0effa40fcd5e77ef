/** What DataNodes tell the NameNode, and what it tells them to do. This protocol is our own. */
@NullMarked
package org.minihadoop.dfs.heartbeat;

import org.jspecify.annotations.NullMarked;
