package org.minihadoop.shell.hdfs;

import java.io.IOException;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.minihadoop.dfs.client.DfsAdmin;
import org.minihadoop.dfs.protocol.DataNodeFilter;
import org.minihadoop.dfs.protocol.DataNodeInfo;
import org.minihadoop.dfs.protocol.FsStats;
import org.minihadoop.dfs.protocol.ReplicaLocation;
import org.minihadoop.dfs.protocol.SafeModeAction;
import org.minihadoop.dfs.protocol.Space;
import org.minihadoop.shell.command.Arguments;
import org.minihadoop.shell.command.JsonLines;
import org.minihadoop.shell.command.Output;
import org.minihadoop.shell.command.Sizes;
import org.minihadoop.shell.command.Syntax;

/** What {@code dfsadmin} prints about the cluster, in Hadoop's layout. */
record ClusterReport(DfsAdmin admin, Output out) {
    /** A part of the report, and the flag that asks for it alone. */
    private enum Section {
        LIVE("-live", "Live", DataNodeFilter.LIVE),
        DEAD("-dead", "Dead", DataNodeFilter.DEAD),
        DECOMMISSIONING("-decommissioning", "Decommissioning", DataNodeFilter.DECOMMISSIONING);

        final String flag;
        final String title;
        final DataNodeFilter filter;

        Section(String flag, String title, DataNodeFilter filter) {
            this.flag = flag;
            this.title = title;
            this.filter = filter;
        }
    }

    static Syntax syntax() {
        return Syntax.of("-report", "Print the capacity, the health of the blocks, and each DataNode.")
                .flag(Section.LIVE.flag, "List only the nodes that are alive.")
                .flag(Section.DEAD.flag, "List only those that are dead.")
                .flag(Section.DECOMMISSIONING.flag, "List only those that are leaving.")
                .flag(JsonLines.OPTION, "Print one JSON object.");
    }

    void print(Arguments arguments) throws IOException {
        boolean listsAll = Stream.of(Section.values()).noneMatch(section -> arguments.has(section.flag));
        Map<Section, List<DataNodeInfo>> nodes = new TreeMap<>();
        for (Section section : Section.values()) {
            if (listsAll || arguments.has(section.flag)) {
                nodes.put(section, admin.dataNodes(section.filter));
            }
        }
        FsStats stats = admin.stats();
        boolean inSafeMode = admin.safeMode(SafeModeAction.GET);
        if (arguments.has(JsonLines.OPTION)) {
            Map<String, Object> report = ReportFields.of(stats, inSafeMode);
            nodes.forEach((section, list) -> report.put(
                    section.flag.substring(1),
                    list.stream().map(ReportFields::of).toList()));
            new JsonLines(out).print(report);
            return;
        }
        if (inSafeMode) {
            out.line("Safe mode is ON");
        }
        printTotals(stats);
        nodes.forEach((section, list) -> {
            if (!list.isEmpty() || !listsAll) {
                out.line(section.title + " datanodes (" + list.size() + "):\n");
            }
            list.forEach(this::printNode);
        });
    }

    void printTopology() throws IOException {
        Map<String, List<DataNodeInfo>> racks = admin.dataNodes(DataNodeFilter.ALL).stream()
                .collect(Collectors.groupingBy(DataNodeInfo::rack, TreeMap::new, Collectors.toList()));
        racks.forEach((rack, nodes) -> {
            out.line("Rack: " + rack);
            for (DataNodeInfo node : nodes) {
                boolean isInService = node.adminState() == DataNodeInfo.AdminState.IN_SERVICE;
                out.line("   " + name(node) + " " + (isInService ? "In Service" : state(node)));
            }
            out.line("");
        });
    }

    private void printTotals(FsStats stats) {
        Space space = stats.space();
        long present = space.used() + space.remaining();
        printSize("Configured Capacity", space.capacity());
        printSize("Present Capacity", present);
        printSize("DFS Remaining", space.remaining());
        printSize("DFS Used", space.used());
        out.line("DFS Used%: " + Sizes.percent(space.used(), present, 2));
        out.line("Replicated Blocks:");
        out.line("\tUnder replicated blocks: " + stats.underReplicated());
        out.line("\tBlocks with corrupt replicas: " + stats.corrupt());
        out.line("\tMissing blocks: " + stats.missing());
        out.line("\tMissing blocks (with replication factor 1): " + stats.missingSoleReplica());
        out.line("\tPending deletion blocks: " + stats.pendingDeletion());
        out.line("\n" + "-".repeat(49));
    }

    private void printNode(DataNodeInfo node) {
        Space space = node.space();
        out.line("Name: " + name(node));
        out.line("Hostname: " + node.id().hostName());
        if (!node.rack().equals(ReplicaLocation.DEFAULT_RACK)) {
            out.line("Rack: " + node.rack());
        }
        out.line("Decommission Status : " + state(node));
        printSize("Configured Capacity", space.capacity());
        printSize("DFS Used", space.used());
        printSize("Non DFS Used", space.usedByOthers());
        printSize("DFS Remaining", space.remaining());
        out.line("DFS Used%: " + Sizes.percent(space.used(), space.capacity(), 2));
        out.line("DFS Remaining%: " + Sizes.percent(space.remaining(), space.capacity(), 2));
        out.line("Xceivers: " + node.transfers());
        out.line("Last contact: " + time(node.lastContactMillis()));
        out.line("Last Block Report: " + time(node.lastReportMillis()));
        out.line("Num of Blocks: " + node.blockCount() + "\n\n");
    }

    private void printSize(String label, long bytes) {
        out.line(label + ": " + bytes + " (" + Sizes.bytes(bytes) + ")");
    }

    private static String name(DataNodeInfo node) {
        return node.id().name() + " (" + node.id().hostName() + ")";
    }

    private static String time(long millis) {
        return millis == 0
                ? "Never"
                : DateTimeFormatter.ofPattern("EEE MMM dd HH:mm:ss zzz yyyy", Locale.US)
                        .format(Instant.ofEpochMilli(millis).atZone(ZoneId.systemDefault()));
    }

    private static String state(DataNodeInfo node) {
        return switch (node.adminState()) {
            case IN_SERVICE -> "Normal";
            case DECOMMISSIONING -> "Decommission in progress";
            case DECOMMISSIONED -> "Decommissioned";
            case ENTERING_MAINTENANCE -> "Entering maintenance";
            case IN_MAINTENANCE -> "In maintenance";
        };
    }
}
