/** Reads files from DataNodes, checking every byte and falling over to other replicas. */
@NullMarked
package org.minihadoop.dfs.client.reading;

import org.jspecify.annotations.NullMarked;
