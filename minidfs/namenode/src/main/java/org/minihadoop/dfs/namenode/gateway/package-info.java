/** The NameNode's end of the heartbeat protocol: sessions, and the long polls that carry commands. */
@NullMarked
package org.minihadoop.dfs.namenode.gateway;

import org.jspecify.annotations.NullMarked;
