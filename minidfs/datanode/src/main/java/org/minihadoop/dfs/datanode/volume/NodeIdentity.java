package org.minihadoop.dfs.datanode.volume;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import org.minihadoop.common.storage.Storage;
import org.minihadoop.common.storage.VersionFile;

/** Whose data a directory holds. It is written when the node first joins a cluster, and never changes. */
public record NodeIdentity(String uuid, String clusterId, String blockPoolId) {
    private static final int FORMAT_VERSION = 1;
    private static final String UUID = "datanodeUuid";
    private static final String CLUSTER_ID = "clusterID";
    private static final String BLOCK_POOL_ID = "blockpoolID";

    static Optional<NodeIdentity> readFrom(Path directory) throws IOException {
        Optional<VersionFile> version = VersionFile.read(directory, FORMAT_VERSION);
        if (version.isEmpty()) {
            return Optional.empty();
        }
        VersionFile facts = version.get();
        return Optional.of(new NodeIdentity(facts.fact(UUID), facts.fact(CLUSTER_ID), facts.fact(BLOCK_POOL_ID)));
    }

    void writeTo(Storage storage, Path directory) throws IOException {
        VersionFile.write(
                storage,
                directory,
                FORMAT_VERSION,
                Map.of(UUID, uuid, CLUSTER_ID, clusterId, BLOCK_POOL_ID, blockPoolId));
    }

    @Override
    public String toString() {
        return "DataNode " + uuid + " of cluster " + clusterId;
    }
}
