/** The balancer: a client that has the NameNode move replicas, round after round, until the nodes are evenly full. */
@NullMarked
package org.minihadoop.dfs.namenode.balancer;

import org.jspecify.annotations.NullMarked;
