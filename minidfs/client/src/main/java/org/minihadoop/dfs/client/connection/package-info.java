/** What the client's readers and writers share: settings, sockets and buffers. */
@NullMarked
package org.minihadoop.dfs.client.connection;

import org.jspecify.annotations.NullMarked;
