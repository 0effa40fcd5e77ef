package org.minihadoop.dfs.namenode.operations;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import org.minihadoop.common.daemon.Clock;
import org.minihadoop.common.error.ClusterException;
import org.minihadoop.common.error.ErrorCode;
import org.minihadoop.dfs.namenode.access.Lookup;
import org.minihadoop.dfs.namenode.access.User;
import org.minihadoop.dfs.namenode.namespace.Edit;
import org.minihadoop.dfs.namenode.namespace.Inode;
import org.minihadoop.dfs.namenode.namespace.Totals;
import org.minihadoop.dfs.namenode.namespace.Tree;
import org.minihadoop.dfs.protocol.FsPath;

/** Hadoop's two renames. Each answers with the id of what it moved. */
public final class Renaming {
    private final Tree tree;
    private final Limits limits;
    private final Clock clock;

    public Renaming(Tree tree, Limits limits, Clock clock) {
        this.tree = tree;
        this.limits = limits;
        this.clock = clock;
    }

    /** The older one, which moves into a directory that exists and, where it cannot move, mostly says only "no". */
    public Decision<Long> renameInto(User user, FsPath from, FsPath to) throws ClusterException {
        Lookup source = Lookup.of(tree, user, from);
        Lookup destination = Lookup.toCreate(tree, user, to);
        if (destination.exists() && destination.inode().isDirectory() && !from.isRoot()) {
            destination = Lookup.toCreate(
                    tree, user, to.child(source.exists() ? source.inode().name() : from.name()));
        }
        source.requireRemovable();
        destination.requireCreatable();
        if (!source.exists() || source.isRoot()) {
            return Decision.unchanged(Decision.NO_INODE);
        }
        if (isSame(source, destination)) {
            return Decision.unchanged(source.inode().id());
        }
        if (destination.exists() || !destination.hasParent() || destination.liesUnder(source.inode())) {
            return Decision.unchanged(Decision.NO_INODE);
        }
        return move(source, destination);
    }

    /**
     * The newer one, which moves to exactly that path or says why not.
     *
     * @param checkedId for a move to the trash, which is as good as a delete: as in {@link Deletion#delete}
     */
    public Decision<Long> renameTo(User user, FsPath from, FsPath to, boolean overwrite, OptionalLong checkedId)
            throws ClusterException {
        Lookup source = Lookup.of(tree, user, from);
        Lookup destination = Lookup.toCreate(tree, user, to);
        source.requireRemovable();
        destination.requireCreatable();
        Inode moved = source.inode();
        if (source.isRoot()) {
            throw refusal(ErrorCode.FAILED, source, destination, "the root cannot be moved");
        }
        if (isSame(source, destination)) {
            throw refusal(ErrorCode.FILE_EXISTS, source, destination, "they are the same");
        }
        if (destination.liesUnder(moved) || destination.isRoot()) {
            throw refusal(ErrorCode.FAILED, source, destination, "one lies inside the other");
        }
        if (destination.exists()) {
            requireReplaceable(source, destination, overwrite);
        }
        if (checkedId.isPresent()) {
            Deletion.requireChecked(source, checkedId.getAsLong());
        }
        destination.requireParent();
        return move(source, destination);
    }

    private static void requireReplaceable(Lookup source, Lookup destination, boolean overwrite)
            throws ClusterException {
        if (source.inode().isDirectory() != destination.inode().isDirectory()) {
            throw refusal(ErrorCode.FAILED, source, destination, "one is a file and the other a directory");
        }
        if (!overwrite) {
            throw refusal(ErrorCode.FILE_EXISTS, source, destination, "the destination already exists");
        }
        if (destination.inode().hasChildren()) {
            throw refusal(ErrorCode.FAILED, source, destination, "the destination directory is not empty");
        }
        destination.requireRemovable();
    }

    private Decision<Long> move(Lookup source, Lookup destination) throws ClusterException {
        limits.checkNew(destination);
        long now = clock.millis();
        Inode moved = source.inode();
        List<Edit> edits = new ArrayList<>();
        Totals growth = moved.contents().totals();
        if (destination.exists()) {
            edits.addAll(Deletion.edits(tree, destination.inode(), now));
            growth = growth.minus(destination.inode().contents().totals());
        }
        Quotas.requireRoom(destination.ancestors(), sharedLength(source.ancestors(), destination.ancestors()), growth);
        edits.add(new Edit.Move(moved.id(), destination.place(), now));
        return Decision.of(moved.id(), edits);
    }

    private static int sharedLength(List<Inode> one, List<Inode> other) {
        int length = 0;
        while (length < Math.min(one.size(), other.size())
                && one.get(length).id() == other.get(length).id()) {
            length++;
        }
        return length;
    }

    private static boolean isSame(Lookup source, Lookup destination) throws ClusterException {
        return destination.exists()
                && destination.inode().id() == source.inode().id();
    }

    private static ClusterException refusal(ErrorCode code, Lookup source, Lookup destination, String why) {
        return new ClusterException(
                code, "Cannot rename " + source.path() + " to " + destination.path() + ": " + why + ".");
    }
}
