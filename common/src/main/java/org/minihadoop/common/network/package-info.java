/** Netty's event loops and listening ports, for daemons. Clients never load this package. */
@NullMarked
package org.minihadoop.common.network;

import org.jspecify.annotations.NullMarked;
