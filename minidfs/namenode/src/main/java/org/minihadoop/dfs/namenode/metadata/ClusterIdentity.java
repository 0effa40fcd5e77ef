package org.minihadoop.dfs.namenode.metadata;

import java.util.UUID;
import java.util.concurrent.ThreadLocalRandom;

/** What ties name directories and DataNodes to one file system. */
public record ClusterIdentity(String clusterId, String blockPoolId) {
    static ClusterIdentity random() {
        ThreadLocalRandom random = ThreadLocalRandom.current();
        return new ClusterIdentity(
                "CID-" + new UUID(random.nextLong(), random.nextLong()), "BP-" + random.nextInt(Integer.MAX_VALUE));
    }
}
