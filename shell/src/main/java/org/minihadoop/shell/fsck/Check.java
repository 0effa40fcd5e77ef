package org.minihadoop.shell.fsck;

import java.io.IOException;
import java.util.List;
import org.minihadoop.common.error.ClusterException;
import org.minihadoop.common.error.ErrorCode;
import org.minihadoop.dfs.client.DfsFileSystem;
import org.minihadoop.dfs.protocol.DataNodeFilter;
import org.minihadoop.dfs.protocol.DataNodeInfo;
import org.minihadoop.dfs.protocol.FsPath;
import org.minihadoop.dfs.protocol.LocatedStatus;
import org.minihadoop.shell.fsck.Tally.Count;

/** One walk of a tree. */
final class Check {
    /** What to do besides report. A damaged file is salvaged before it is deleted. */
    record Actions(boolean checksOpenFiles, boolean salvages, boolean deletes) {}

    private final DfsFileSystem files;
    private final Actions actions;
    private final Report report;
    private final Tally tally = new Tally();

    Check(DfsFileSystem files, Actions actions, Report report) {
        this.files = files;
        this.actions = actions;
        this.report = report;
    }

    /** Returns the exit code. */
    int run(FsPath root) throws IOException {
        List<DataNodeInfo> nodes = files.admin().dataNodes(DataNodeFilter.LIVE);
        tally.add(Count.DATA_NODES, nodes.size());
        tally.add(Count.RACKS, nodes.stream().map(DataNodeInfo::rack).distinct().count());
        tally.add(Count.DEFAULT_REPLICATION, files.serverDefaults().replication());
        visit(files.locatedStatus(root));
        return report.end(root, tally);
    }

    private void visit(LocatedStatus entry) throws IOException {
        if (entry.status().isDirectory()) {
            visitDirectory(entry.status().path());
        } else {
            visitFile(FileHealth.of(entry.status(), entry.blocks().orElseThrow()));
        }
    }

    private void visitDirectory(FsPath path) throws IOException {
        tally.add(Count.DIRECTORIES, 1);
        report.directory(path);
        try {
            files.forEachEntry(path, true, this::visit);
        } catch (ClusterException e) {
            // A directory that was deleted meanwhile needs no check.
            if (!e.is(ErrorCode.FILE_NOT_FOUND)) {
                throw e;
            }
        }
    }

    private void visitFile(FileHealth file) throws IOException {
        if (file.isOpen() && !actions.checksOpenFiles()) {
            tally.add(Count.SKIPPED_OPEN_FILES, 1);
            tally.add(Count.SKIPPED_OPEN_BYTES, file.status().length());
            return;
        }
        tally.add(file);
        report.file(file);
        if (file.hasLostBlocks() && !file.isOpen()) {
            if (actions.salvages()) {
                new LostAndFound(files).salvage(file);
            }
            if (actions.deletes()) {
                files.delete(file.status().path());
            }
        }
    }
}
