package org.minihadoop.dfs.web;

import static java.util.Map.entry;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import org.minihadoop.dfs.protocol.ContentSummary;
import org.minihadoop.dfs.protocol.FileStatus;
import org.minihadoop.dfs.protocol.LocatedBlock;
import org.minihadoop.dfs.protocol.ReplicaLocation;
import org.minihadoop.dfs.protocol.ServerDefaults;
import org.minihadoop.dfs.protocol.Space;

/** The file system's values under the names that WebHDFS gives their fields, in order of name as Hadoop sends them. */
final class Descriptions {
    private static final int BYTES_PER_CHECKSUM = 512;
    private static final int CRC32C = 2;

    private Descriptions() {}

    /** {@code suffix} is what leads from the request's path to the file. */
    static Map<String, Object> of(FileStatus status, String suffix) {
        return new TreeMap<>(Map.ofEntries(
                entry("pathSuffix", suffix),
                entry("type", status.isDirectory() ? "DIRECTORY" : "FILE"),
                entry("length", status.length()),
                entry("owner", status.owner()),
                entry("group", status.group()),
                entry("permission", Integer.toOctalString(status.mode().bits())),
                entry("accessTime", status.accessedMillis()),
                entry("modificationTime", status.modifiedMillis()),
                entry("blockSize", status.blockSize()),
                entry("replication", status.replication()),
                entry("fileId", status.id()),
                entry("childrenNum", status.childCount()),
                entry("storagePolicy", 0)));
    }

    static Map<String, Object> of(ContentSummary summary) {
        Map<String, Object> fields = quotas(summary);
        fields.putAll(Map.of(
                "length",
                summary.length(),
                "fileCount",
                summary.fileCount(),
                "directoryCount",
                summary.directoryCount(),
                "ecPolicy",
                ""));
        List.of("snapshotLength", "snapshotFileCount", "snapshotDirectoryCount", "snapshotSpaceConsumed")
                .forEach(name -> fields.put(name, 0));
        return fields;
    }

    static Map<String, Object> of(LocatedBlock block) {
        return new TreeMap<>(Map.of(
                "offset", block.offset(),
                "length", block.block().length(),
                "corrupt", block.corrupt(),
                "hosts", each(block, replica -> replica.node().hostName()),
                "names", each(block, replica -> replica.node().name()),
                "topologyPaths",
                        each(
                                block,
                                replica -> replica.rack() + "/" + replica.node().name()),
                "storageTypes", Collections.nCopies(block.replicas().size(), "DISK"),
                "cachedHosts", List.of()));
    }

    static Map<String, Object> of(Space space) {
        return new TreeMap<>(
                Map.of("capacity", space.capacity(), "used", space.used(), "remaining", space.remaining()));
    }

    static Map<String, Object> of(ServerDefaults defaults) {
        return new TreeMap<>(Map.of(
                "blockSize",
                defaults.blockSize(),
                "replication",
                defaults.replication(),
                "trashInterval",
                defaults.trashInterval().toMinutes(),
                "bytesPerChecksum",
                BYTES_PER_CHECKSUM,
                "checksumType",
                CRC32C,
                "writePacketSize",
                64 * 1024,
                "fileBufferSize",
                4096,
                "encryptDataTransfer",
                false,
                "keyProviderUri",
                "",
                "defaultStoragePolicyId",
                0));
    }

    static Map<String, Object> quotaUsage(ContentSummary summary) {
        Map<String, Object> fields = quotas(summary);
        fields.put("fileAndDirectoryCount", summary.fileCount() + summary.directoryCount());
        return fields;
    }

    private static Map<String, Object> quotas(ContentSummary summary) {
        return new TreeMap<>(Map.of(
                "quota", summary.quota().names(),
                "spaceQuota", summary.quota().bytes(),
                "spaceConsumed", summary.spaceConsumed(),
                "typeQuota", Map.of()));
    }

    private static List<String> each(LocatedBlock block, Function<ReplicaLocation, String> field) {
        return block.replicas().stream().map(field).toList();
    }
}
