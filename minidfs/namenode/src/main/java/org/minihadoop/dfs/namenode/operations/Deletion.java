package org.minihadoop.dfs.namenode.operations;

import java.util.ArrayList;
import java.util.List;
import org.minihadoop.common.daemon.Clock;
import org.minihadoop.common.error.ClusterException;
import org.minihadoop.common.error.ErrorCode;
import org.minihadoop.dfs.namenode.access.Lookup;
import org.minihadoop.dfs.namenode.access.User;
import org.minihadoop.dfs.namenode.namespace.Edit;
import org.minihadoop.dfs.namenode.namespace.Inode;
import org.minihadoop.dfs.namenode.namespace.Tree;
import org.minihadoop.dfs.protocol.FsPath;

/** Unlinks files and trees. {@link Purger} takes the trees apart. */
public final class Deletion {
    private final Tree tree;
    private final Clock clock;

    public Deletion(Tree tree, Clock clock) {
        this.tree = tree;
        this.clock = clock;
    }

    /**
     * Answers with the id of what it deleted.
     *
     * @param checkedId the tree that has passed {@link SubtreeCheck#requireDeletable} for this user, if any
     */
    public Decision<Long> delete(User user, FsPath path, boolean recursive, long checkedId) throws ClusterException {
        Lookup lookup = Lookup.of(tree, user, path);
        lookup.requireRemovable();
        if (lookup.exists() && lookup.inode().hasChildren() && !recursive) {
            throw new ClusterException(
                    ErrorCode.DIRECTORY_NOT_EMPTY, "`" + path + " is non empty': Directory is not empty");
        }
        if (!lookup.exists() || lookup.isRoot()) {
            return Decision.unchanged(Decision.NO_INODE);
        }
        requireChecked(lookup, checkedId);
        return Decision.of(lookup.inode().id(), edits(tree, lookup.inode(), clock.millis()));
    }

    static void requireChecked(Lookup lookup, long checkedId) throws ClusterException {
        if (!lookup.user().isSuperuser()
                && lookup.inode().hasChildren()
                && lookup.inode().id() != checkedId) {
            throw new ClusterException(
                    ErrorCode.RETRY_LATER,
                    lookup.path() + " was replaced while its permissions were being checked. Try again.");
        }
    }

    static List<Edit> edits(Tree tree, Inode inode, long nowMillis) {
        List<Edit> edits = dropBlocks(tree, inode, 0);
        edits.add(new Edit.Delete(inode.id(), nowMillis));
        return edits;
    }

    /** A list that the caller may add to. */
    static List<Edit> dropBlocks(Tree tree, Inode inode, int firstIndex) {
        List<Edit> edits = new ArrayList<>();
        tree.blocksOf(inode, firstIndex).forEach(block -> edits.add(new Edit.DropBlock(block.id())));
        return edits;
    }
}
