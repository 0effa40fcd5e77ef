/** The values that clients, the NameNode and DataNodes exchange, and their conversions to and from protobuf. */
@NullMarked
package org.minihadoop.dfs.protocol;

import org.jspecify.annotations.NullMarked;
