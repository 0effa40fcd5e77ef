package org.minihadoop.shell.hdfs;

import java.util.LinkedHashMap;
import java.util.Map;
import org.minihadoop.dfs.protocol.DataNodeInfo;
import org.minihadoop.dfs.protocol.FsStats;
import org.minihadoop.dfs.protocol.Space;

/** The report as JSON objects. */
final class ReportFields {
    private ReportFields() {}

    static Map<String, Object> of(FsStats stats, boolean inSafeMode) {
        Map<String, Object> fields = new LinkedHashMap<>();
        fields.put("safeMode", inSafeMode);
        add(stats.space(), fields);
        fields.put("underReplicatedBlocks", stats.underReplicated());
        fields.put("corruptBlocks", stats.corrupt());
        fields.put("missingBlocks", stats.missing());
        fields.put("pendingDeletionBlocks", stats.pendingDeletion());
        return fields;
    }

    static Map<String, Object> of(DataNodeInfo node) {
        Map<String, Object> fields = new LinkedHashMap<>();
        fields.put("name", node.id().name());
        fields.put("hostName", node.id().hostName());
        fields.put("rack", node.rack());
        fields.put("adminState", node.adminState().name());
        add(node.space(), fields);
        fields.put("blocks", node.blockCount());
        fields.put("lastContactTime", node.lastContactMillis());
        return fields;
    }

    private static void add(Space space, Map<String, Object> fields) {
        fields.put("capacity", space.capacity());
        fields.put("used", space.used());
        fields.put("remaining", space.remaining());
    }
}
