package org.minihadoop.shell.fsck;

import java.util.List;
import java.util.stream.Collectors;
import org.minihadoop.dfs.protocol.FsPath;
import org.minihadoop.dfs.protocol.ReplicaLocation;
import org.minihadoop.shell.command.Output;
import org.minihadoop.shell.fsck.FileHealth.BlockHealth;
import org.minihadoop.shell.fsck.FileHealth.State;
import org.minihadoop.shell.fsck.Tally.Count;

/** The report in the lines that scripts written for Hadoop look for. */
record TextReport(Output out, Detail detail) implements Report {
    @Override
    public void directory(FsPath path) {
        if (detail.includes(Detail.FILES)) {
            out.line(path + " <dir>");
        }
    }

    @Override
    public void file(FileHealth file) {
        boolean named = detail.includes(Detail.FILES);
        String start = named ? " " : "\n" + file.status().path() + ": ";
        if (named) {
            out.print(file.status().path() + " " + file.status().length() + " bytes, replicated: replication="
                    + file.status().replication() + ", " + file.blocks().size()
                    + (file.isOpen() ? " block(s), OPENFORWRITE: " : " block(s): "));
        }
        List<BlockHealth> wanting = file.blocksThatAre(State.UNDER_REPLICATED);
        for (BlockHealth block : wanting) {
            out.line((named ? "" : start) + " Under replicated " + block.name() + ". Target Replicas is "
                    + block.wanted() + " but found " + block.liveReplicas() + " live replica(s).");
        }
        for (State loss : List.of(State.MISSING, State.CORRUPT)) {
            List<BlockHealth> lost = file.blocksThatAre(loss);
            if (!lost.isEmpty()) {
                out.line(start + loss + " " + lost.size() + " blocks of total size "
                        + lost.stream().mapToLong(BlockHealth::length).sum() + (named ? " B" : " B."));
            }
        }
        if (named && wanting.isEmpty() && !file.hasLostBlocks()) {
            out.line(" OK");
        }
        if (detail.includes(Detail.BLOCKS)) {
            listBlocks(file.blocks());
        }
    }

    @Override
    public int end(FsPath root, Tally tally) {
        out.line("\nStatus: " + tally.verdict());
        out.line(" Number of data-nodes:\t" + tally.get(Count.DATA_NODES));
        out.line(" Number of racks:\t\t" + tally.get(Count.RACKS));
        out.line(" Total dirs:\t\t\t" + tally.get(Count.DIRECTORIES));
        out.line(" Total symlinks:\t\t0");
        out.line("\nReplicated Blocks:");
        printSizes(tally);
        if (!tally.isHealthy()) {
            printLosses(tally);
        }
        printReplication(tally);
        out.line("\n\nThe filesystem under path '" + root + "' is " + tally.verdict());
        return tally.isHealthy() ? 0 : 1;
    }

    private void listBlocks(List<BlockHealth> blocks) {
        for (int index = 0; index < blocks.size(); index++) {
            BlockHealth block = blocks.get(index);
            String replicas = block.state() == State.MISSING ? " MISSING!" : " Live_repl=" + block.liveReplicas();
            String where = detail.includes(Detail.LOCATIONS) && block.state() != State.MISSING
                    ? block.located().replicas().stream()
                            .map(this::describe)
                            .collect(Collectors.joining(", ", "  [", "]"))
                    : "";
            out.line(index + ". " + block.name() + " len=" + block.length() + replicas + where);
        }
        out.line("");
    }

    private String describe(ReplicaLocation replica) {
        return detail == Detail.RACKS
                ? replica.rack() + "/" + replica.node().name()
                : "DatanodeInfoWithStorage[" + replica.node().name() + "," + replica.storageId() + ",DISK]";
    }

    private void printSizes(Tally tally) {
        long blocks = tally.get(Count.BLOCKS);
        long open = tally.get(Count.SKIPPED_OPEN_FILES);
        out.line(" Total size:\t" + tally.get(Count.BYTES) + " B"
                + (tally.get(Count.SKIPPED_OPEN_BYTES) > 0
                        ? " (Total open files size: " + tally.get(Count.SKIPPED_OPEN_BYTES) + " B)"
                        : ""));
        out.line(" Total files:\t" + tally.get(Count.FILES)
                + (open > 0 ? " (Files currently being written: " + open + ")" : ""));
        out.line(" Total blocks (validated):\t" + blocks
                + (blocks > 0 ? " (avg. block size " + tally.get(Count.BYTES) / blocks + " B)" : ""));
    }

    private void printLosses(Tally tally) {
        String rule = "  " + "*".repeat(32);
        out.line(rule);
        out.line("  CORRUPT FILES:\t" + tally.get(Count.DAMAGED_FILES));
        if (tally.get(Count.MISSING_BLOCKS) > 0) {
            out.line("  MISSING BLOCKS:\t" + tally.get(Count.MISSING_BLOCKS));
            out.line("  MISSING SIZE:\t\t" + tally.get(Count.MISSING_BYTES) + " B");
        }
        if (tally.get(Count.CORRUPT_BLOCKS) > 0) {
            out.line("  CORRUPT BLOCKS: \t" + tally.get(Count.CORRUPT_BLOCKS));
            out.line("  CORRUPT SIZE:\t\t" + tally.get(Count.CORRUPT_BYTES) + " B");
        }
        out.line(rule);
    }

    private void printReplication(Tally tally) {
        long blocks = tally.get(Count.BLOCKS);
        long replicas = tally.get(Count.LIVE_REPLICAS);
        long lost = tally.get(Count.MISSING_BLOCKS) + tally.get(Count.CORRUPT_BLOCKS);
        out.line(" Minimally replicated blocks:\t" + share(blocks - lost, blocks));
        out.line(" Over-replicated blocks:\t" + share(tally.get(Count.OVER_REPLICATED_BLOCKS), blocks));
        out.line(" Under-replicated blocks:\t" + share(tally.get(Count.UNDER_REPLICATED_BLOCKS), blocks));
        out.line(" Mis-replicated blocks:\t\t" + share(tally.get(Count.MISPLACED_BLOCKS), blocks));
        out.line(" Default replication factor:\t" + tally.get(Count.DEFAULT_REPLICATION));
        out.line(" Average block replication:\t" + (blocks == 0 ? 0f : (float) replicas / blocks));
        out.line(" Missing blocks:\t\t" + tally.get(Count.MISSING_BLOCKS));
        out.line(" Corrupt blocks:\t\t" + tally.get(Count.CORRUPT_BLOCKS));
        out.line(" Missing replicas:\t\t"
                + share(tally.get(Count.MISSING_REPLICAS), replicas + tally.get(Count.MISSING_REPLICAS)));
    }

    private static String share(long part, long whole) {
        return part + (whole > 0 ? " (" + 100f * part / whole + " %)" : "");
    }
}
