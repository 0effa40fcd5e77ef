/** Block transfer as clients and DataNodes share it: requests, packets, acknowledgements, checksums and tokens. */
@NullMarked
package org.minihadoop.dfs.transfer;

import org.jspecify.annotations.NullMarked;
