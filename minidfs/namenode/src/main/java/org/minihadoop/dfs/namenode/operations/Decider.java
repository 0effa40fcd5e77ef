package org.minihadoop.dfs.namenode.operations;

import java.time.Duration;
import org.minihadoop.common.error.ClusterException;

/** One call, as the writer runs it. */
@FunctionalInterface
public interface Decider<T> {
    /** {@code waited} is how long the call has been parked. */
    Decision<T> decide(Duration waited) throws ClusterException;
}
