/** Generated messages of the secondary and the balancer. */
@NullMarked
package org.minihadoop.dfs.namenode.wire;

import org.jspecify.annotations.NullMarked;
