package org.minihadoop.dfs.namenode.operations;

import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.minihadoop.common.daemon.Clock;
import org.minihadoop.common.error.BadInputException;
import org.minihadoop.common.error.ClusterException;
import org.minihadoop.common.error.ErrorCode;
import org.minihadoop.dfs.namenode.access.Lookup;
import org.minihadoop.dfs.namenode.access.User;
import org.minihadoop.dfs.namenode.blocks.ReplicaMap;
import org.minihadoop.dfs.namenode.leases.Closing;
import org.minihadoop.dfs.namenode.namespace.Counter;
import org.minihadoop.dfs.namenode.namespace.Edit;
import org.minihadoop.dfs.namenode.namespace.FileContents;
import org.minihadoop.dfs.namenode.namespace.Inode;
import org.minihadoop.dfs.namenode.namespace.Lease;
import org.minihadoop.dfs.namenode.namespace.OpenBlock;
import org.minihadoop.dfs.namenode.namespace.StoredBlock;
import org.minihadoop.dfs.namenode.namespace.Totals;
import org.minihadoop.dfs.namenode.namespace.Tree;
import org.minihadoop.dfs.namenode.nodes.DataNodes;
import org.minihadoop.dfs.namenode.nodes.Node;
import org.minihadoop.dfs.protocol.FsPath;
import org.minihadoop.dfs.protocol.Mode;

/** Appends to, truncates and joins closed files. Each call answers with the file's id. */
public final class Resizing {
    private final Tree tree;
    private final Limits limits;
    private final Takeover takeover;
    private final ReplicaMap replicas;
    private final Clock clock;

    public Resizing(Tree tree, Limits limits, Takeover takeover, ReplicaMap replicas, Clock clock) {
        this.tree = tree;
        this.limits = limits;
        this.takeover = takeover;
        this.replicas = replicas;
        this.clock = clock;
    }

    public Decision<Long> append(User user, FsPath path, String holder, boolean inNewBlock, Duration waited)
            throws ClusterException {
        Lookup lookup = Lookup.of(tree, user, path);
        if (lookup.inode().isDirectory()) {
            throw new ClusterException(ErrorCode.FILE_EXISTS, "Cannot append to " + path + ", which is a directory.");
        }
        Inode inode = lookup.require(Mode.WRITE).file();
        FileContents file = inode.file();
        if (file.lease().isPresent()) {
            return takeover.awaitClosed(lookup, holder, waited);
        }
        List<Edit> edits = new ArrayList<>();
        Optional<OpenBlock> open = Optional.empty();
        StoredBlock last = tree.lastBlock(inode).orElse(null);
        if (last != null && !inNewBlock && last.length() < file.blockSize()) {
            edits.add(new Edit.PutBlock(last.open(last.stamp(), last.length())));
            open = Optional.of(reopen(last, path));
        }
        FileContents leased = file.leasedTo(holder, open);
        Quotas.requireRoom(lookup.ancestors(), file, leased);
        edits.add(new Edit.SetFile(inode.id(), leased));
        return Decision.of(inode.id(), edits);
    }

    /** A cut inside a block leaves the file in recovery, until the DataNodes have cut their replicas. */
    public Decision<Long> truncate(User user, FsPath path, long length, String holder, Duration waited)
            throws ClusterException {
        Lookup lookup = Lookup.of(tree, user, path).require(Mode.WRITE);
        Inode inode = lookup.file();
        FileContents file = inode.file();
        if (isCutBeforeRecovery(file, length)) {
            // The block goes whatever it holds, so this is the way out when its DataNodes are lost for good.
            Optional<StoredBlock> emptied = tree.lastBlock(inode).map(last -> last.sealed(last.stamp(), 0));
            return Decision.notYet(Closing.close(inode, emptied, clock.millis()));
        }
        if (file.lease().isPresent()) {
            return takeover.awaitClosed(lookup, holder, waited);
        }
        if (length < 0 || length > file.length()) {
            throw new BadInputException(
                    "Cannot truncate " + path + " to " + length + " bytes: it has " + file.length() + ".");
        }
        if (length == file.length()) {
            return Decision.unchanged(inode.id());
        }
        StoredBlock cut = tree.blockAt(inode, tree.blockIndexAt(inode, length));
        long keptOfCut = length - cut.position().offset();
        int blocksKept = cut.position().index() + (keptOfCut == 0 ? 0 : 1);
        List<Edit> edits = Deletion.dropBlocks(tree, inode, blocksKept);
        FileContents shortened = file.withBlocks(blocksKept, length);
        if (keptOfCut > 0) {
            long stamp = tree.counter(Counter.NEXT_STAMP);
            shortened = shortened.leasedTo(
                    Lease.NAMENODE, Optional.of(reopen(cut, path).truncatedUnder(stamp)));
            edits.add(new Edit.IssueStamp(stamp));
            edits.add(new Edit.PutBlock(cut.open(cut.stamp(), keptOfCut)));
        }
        edits.add(new Edit.SetFile(inode.id(), shortened));
        edits.add(new Edit.SetAttributes(inode.id(), inode.attributes().modifiedAt(clock.millis())));
        return Decision.of(inode.id(), edits);
    }

    public Decision<Long> concat(User user, FsPath targetPath, List<FsPath> sourcePaths) throws ClusterException {
        if (sourcePaths.isEmpty()) {
            throw new ClusterException(ErrorCode.ILLEGAL_ARGUMENT, "No file was given to join to " + targetPath + ".");
        }
        Lookup lookup = Lookup.of(tree, user, targetPath).require(Mode.WRITE);
        Inode target = lookup.file();
        if (target.file().lease().isPresent()) {
            throw new BadInputException("Cannot join files to " + targetPath + " while it is being written.");
        }
        long now = clock.millis();
        List<Edit> edits = new ArrayList<>();
        Set<Long> seen = new HashSet<>(Set.of(target.id()));
        FileContents joined = target.file();
        Totals before = joined.totals();
        for (FsPath path : sourcePaths) {
            Inode source = joinable(Lookup.of(tree, user, path), target, seen);
            limits.checkBlockCount((long) joined.blockCount() + source.file().blockCount(), targetPath);
            for (StoredBlock block : tree.blocksOf(source, 0)) {
                StoredBlock.Position position =
                        new StoredBlock.Position(target.id(), joined.blockCount(), joined.length());
                edits.add(new Edit.PutBlock(block.placed(position, joined.replication())));
                joined = joined.withBlocks(joined.blockCount() + 1, joined.length() + block.length());
            }
            edits.add(new Edit.Delete(source.id(), now));
            before = before.plus(source.file().totals());
        }
        Quotas.requireRoom(lookup.ancestors(), joined.totals().minus(before));
        edits.add(new Edit.SetFile(target.id(), joined));
        edits.add(new Edit.SetAttributes(target.id(), target.attributes().modifiedAt(now)));
        return Decision.of(target.id(), edits);
    }

    private static boolean isCutBeforeRecovery(FileContents file, long length) {
        return file.lease()
                .filter(Lease::isInRecovery)
                .flatMap(Lease::openBlock)
                .filter(open -> length >= 0 && length <= open.offset())
                .isPresent();
    }

    private static Inode joinable(Lookup lookup, Inode target, Set<Long> seen) throws ClusterException {
        lookup.require(Mode.READ).requireRemovable();
        Inode source = lookup.file();
        String fault = null;
        if (source.place().parentId() != target.place().parentId()) {
            fault = "is not in the same directory as the target";
        } else if (!seen.add(source.id())) {
            fault = "is the target, or is given twice";
        } else if (source.file().lease().isPresent() || source.file().blockCount() == 0) {
            fault = "is empty or being written";
        } else if (source.file().blockSize() > target.file().blockSize()) {
            fault = "has a larger block size than the target";
        }
        if (fault != null) {
            throw new BadInputException("Cannot join " + lookup.path() + ": it " + fault + ".");
        }
        return source;
    }

    private OpenBlock reopen(StoredBlock block, FsPath path) throws ClusterException {
        List<Node> holders = replicas.holders(block.id());
        if (holders.isEmpty()) {
            throw new ClusterException(
                    ErrorCode.FAILED,
                    "Cannot change " + path + ": no live DataNode has a good replica of " + block
                            + ". See which are down with 'hdfs dfsadmin -report'.");
        }
        List<Node> fresh = holders.stream().filter(Node::isFresh).toList();
        return OpenBlock.writtenTo(block, DataNodes.uuidsOf(fresh.isEmpty() ? holders : fresh));
    }
}
