package org.minihadoop.shell.fsck;

import org.minihadoop.dfs.protocol.FsPath;
import org.minihadoop.shell.command.Output;
import org.minihadoop.shell.fsck.FileHealth.BlockHealth;
import org.minihadoop.shell.fsck.Tally.Count;

/** {@code -list-corruptfileblocks}: each block that has no good replica, and its file. */
final class LossReport implements Report {
    private static final int FOUND_LOSSES = 255;

    private final Output out;
    private final FsPath checked;
    private boolean hasHeading;

    LossReport(Output out, FsPath checked) {
        this.out = out;
        this.checked = checked;
    }

    @Override
    public void file(FileHealth file) {
        for (BlockHealth block : file.blocks()) {
            if (block.state().isLost()) {
                if (!hasHeading) {
                    out.line("The list of corrupt blocks under path '" + checked + "' are:");
                    hasHeading = true;
                }
                out.line("blk_" + block.located().block().id() + "\t"
                        + file.status().path());
            }
        }
    }

    @Override
    public int end(FsPath root, Tally tally) {
        long lost = tally.get(Count.MISSING_BLOCKS) + tally.get(Count.CORRUPT_BLOCKS);
        out.line("The filesystem under path '" + root + "' has " + lost + " CORRUPT blocks");
        return lost == 0 ? 0 : FOUND_LOSSES;
    }
}
