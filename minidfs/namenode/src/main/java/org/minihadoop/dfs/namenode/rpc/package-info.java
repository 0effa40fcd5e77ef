/** Hadoop's ClientProtocol, adapted to the name system. Protobuf stops here. */
@NullMarked
package org.minihadoop.dfs.namenode.rpc;

import org.jspecify.annotations.NullMarked;
