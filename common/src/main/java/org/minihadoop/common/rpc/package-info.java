/** Hadoop IPC version 9: a blocking client, and the server's side of the protocol apart from any transport. */
@NullMarked
package org.minihadoop.common.rpc;

import org.jspecify.annotations.NullMarked;
