package org.minihadoop.dfs.namenode.operations;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import org.minihadoop.dfs.namenode.namespace.Counter;
import org.minihadoop.dfs.namenode.namespace.Edit;
import org.minihadoop.dfs.namenode.namespace.Inode;
import org.minihadoop.dfs.namenode.namespace.Place;
import org.minihadoop.dfs.namenode.namespace.Tree;
import org.minihadoop.dfs.namenode.namespace.TreeCursor;

/** Works through the delete queue, from the leaves up and a little in each batch, so that no call waits behind it. */
public final class Purger {
    private static final int EDITS_PER_STEP = 500;

    private final Tree tree;
    // Going on from a cursor, not from a directory's start, steps over no entry that has been removed already.
    private final Deque<TreeCursor> cursors = new ArrayDeque<>();
    private long treesSeen;
    private boolean hasWork;

    public Purger(Tree tree) {
        this.tree = tree;
        descendInto(Place.DELETED);
    }

    /** A scan shows a deleted tree only once its batch is committed. */
    public void onCommitted() {
        long trees = tree.counter(Counter.DELETED_TREES);
        hasWork |= trees != treesSeen;
        treesSeen = trees;
    }

    public boolean hasWork() {
        return hasWork;
    }

    public List<Edit> step() {
        List<Edit> edits = new ArrayList<>();
        while (hasWork && edits.size() < EDITS_PER_STEP) {
            Optional<Inode> entry = cursors.element().next();
            if (entry.isEmpty() && cursors.size() == 1) {
                hasWork = false;
            } else if (entry.isEmpty()) {
                edits.add(new Edit.Purge(cursors.pop().directoryId()));
            } else if (entry.get().isDirectory()) {
                descendInto(entry.get().id());
            } else {
                // Read again, as a recovery may have dropped its last block since the scan.
                edits.addAll(Deletion.dropBlocks(tree, tree.get(entry.get().id()), 0));
                edits.add(new Edit.Purge(entry.get().id()));
            }
        }
        return edits;
    }

    private void descendInto(long directoryId) {
        cursors.push(new TreeCursor(tree, directoryId, EDITS_PER_STEP));
    }
}
