package org.minihadoop.dfs.namenode.operations;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.minihadoop.common.daemon.Clock;
import org.minihadoop.common.error.ClusterException;
import org.minihadoop.common.error.ErrorCode;
import org.minihadoop.dfs.namenode.access.Lookup;
import org.minihadoop.dfs.namenode.access.User;
import org.minihadoop.dfs.namenode.namespace.Attributes;
import org.minihadoop.dfs.namenode.namespace.Contents;
import org.minihadoop.dfs.namenode.namespace.Counter;
import org.minihadoop.dfs.namenode.namespace.DirectoryContents;
import org.minihadoop.dfs.namenode.namespace.Edit;
import org.minihadoop.dfs.namenode.namespace.FileContents;
import org.minihadoop.dfs.namenode.namespace.Inode;
import org.minihadoop.dfs.namenode.namespace.Place;
import org.minihadoop.dfs.namenode.namespace.Totals;
import org.minihadoop.dfs.namenode.namespace.Tree;
import org.minihadoop.dfs.protocol.FsPath;
import org.minihadoop.dfs.protocol.Mode;

/** Makes directories and files. Each call answers with the inode's id. */
public final class Creation {
    private static final int OWNER_WRITE_AND_EXECUTE = 0300;

    private final Tree tree;
    private final Limits limits;
    private final Takeover takeover;
    private final Clock clock;

    public Creation(Tree tree, Limits limits, Takeover takeover, Clock clock) {
        this.tree = tree;
        this.limits = limits;
        this.takeover = takeover;
        this.clock = clock;
    }

    public Decision<Long> mkdirs(User user, FsPath path, Mode mode, boolean createParents) throws ClusterException {
        Lookup lookup = Lookup.toCreate(tree, user, path);
        if (lookup.exists()) {
            if (!lookup.inode().isDirectory()) {
                throw new ClusterException(ErrorCode.FILE_EXISTS, "Path is not a directory: " + path);
            }
            return Decision.unchanged(lookup.inode().id());
        }
        lookup.requireCreatable();
        if (!createParents) {
            lookup.requireParent();
        }
        return link(lookup, mode, DirectoryContents.EMPTY);
    }

    public Decision<Long> create(User user, NewFile request, String holder, Duration waited) throws ClusterException {
        limits.checkReplication(request.replication(), request.path());
        limits.checkBlockSize(request.blockSize(), request.path());
        Lookup lookup = Lookup.toCreate(tree, user, request.path());
        lookup.requireCreatable();
        FileContents empty = new FileContents(request.replication(), request.blockSize(), 0, 0, Optional.empty())
                .leasedTo(holder, Optional.empty());
        if (!lookup.exists()) {
            if (!request.options().contains(NewFile.Option.CREATE_PARENTS)) {
                lookup.requireParent();
            }
            if (!request.options().contains(NewFile.Option.CREATE)) {
                throw new ClusterException(
                        ErrorCode.FILE_NOT_FOUND, "Cannot overwrite " + request.path() + ", which does not exist.");
            }
            return link(lookup, request.mode(), empty);
        }
        if (lookup.inode().isDirectory()) {
            throw new ClusterException(ErrorCode.FILE_EXISTS, request.path() + " already exists as a directory");
        }
        if (request.options().contains(NewFile.Option.OVERWRITE)) {
            return link(lookup.require(Mode.WRITE), request.mode(), empty);
        }
        if (lookup.file().file().lease().isPresent()) {
            return takeover.awaitClosed(lookup, holder, waited);
        }
        throw new ClusterException(ErrorCode.FILE_EXISTS, request.path() + " already exists");
    }

    /** Puts an inode at the path, in place of any file there, with the parents that are missing. */
    private Decision<Long> link(Lookup lookup, Mode mode, Contents contents) throws ClusterException {
        limits.checkNew(lookup);
        Limits.checkOwnerName(lookup.user().name());
        long now = clock.millis();
        long id = tree.counter(Counter.NEXT_INODE_ID);
        Attributes ancestor = lookup.nearestAncestor().attributes();
        boolean isDirectory = contents instanceof DirectoryContents;
        Attributes attributes =
                new Attributes(lookup.user().name(), ancestor.group(), mode, now, isDirectory ? 0 : now);
        Attributes ofParents = attributes
                .withMode(passable(isDirectory ? mode : ancestor.mode()))
                .accessedAt(0);
        List<Edit> edits = new ArrayList<>();
        Totals growth = contents.totals();
        if (lookup.exists()) {
            edits.addAll(Deletion.edits(tree, lookup.inode(), now));
            growth = growth.minus(lookup.inode().contents().totals());
        }
        Place place = lookup.place();
        for (int i = 1; i < lookup.missing().size(); i++) {
            edits.add(new Edit.Create(new Inode(id, place, ofParents, DirectoryContents.EMPTY)));
            growth = growth.plus(Totals.ONE_DIRECTORY);
            place = new Place(id++, lookup.missing().get(i));
        }
        Quotas.requireRoom(lookup.ancestors(), growth);
        edits.add(new Edit.Create(new Inode(id, place, attributes, contents)));
        return Decision.of(id, edits);
    }

    /** A parent that is made on the way must let its owner go on. */
    private static Mode passable(Mode mode) {
        return new Mode((mode.bits() | OWNER_WRITE_AND_EXECUTE) & ~Mode.STICKY);
    }
}
