/** The life of replicas: written, finalized, read, checked, recovered and removed. */
@NullMarked
package org.minihadoop.dfs.datanode.replica;

import org.jspecify.annotations.NullMarked;
