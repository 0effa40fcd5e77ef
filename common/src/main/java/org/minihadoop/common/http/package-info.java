/**
 * A small HTTP/1.1 server. Netty moves the bytes; a route's handler runs on a thread of its own, where it may block, and
 * reads and writes bodies as streams that wait for the other side.
 */
@NullMarked
package org.minihadoop.common.http;

import org.jspecify.annotations.NullMarked;
