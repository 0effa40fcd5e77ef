package org.minihadoop.dfs.namenode.access;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import org.minihadoop.common.error.ClusterException;
import org.minihadoop.dfs.namenode.namespace.Inode;
import org.minihadoop.dfs.namenode.namespace.Tree;
import org.minihadoop.dfs.namenode.namespace.TreeCursor;
import org.minihadoop.dfs.protocol.Mode;

/** The permission checks that must visit a whole tree. They run on a snapshot, away from the writer. */
public final class SubtreeCheck {
    private static final int ENTRIES_PER_SCAN = 1000;

    @FunctionalInterface
    private interface Rule {
        /** Checks the last directory of a lineage, and returns whether any of its entries can still fail. */
        boolean check(List<Inode> lineage) throws ClusterException;
    }

    private SubtreeCheck() {}

    /** To add up a tree, a user must be able to list all of it. */
    public static void requireListable(Tree tree, Lookup top) throws ClusterException {
        walk(tree, top, lineage -> {
            Inode inode = lineage.get(lineage.size() - 1);
            if (inode.isDirectory()) {
                top.user().require(Mode.READ | Mode.EXECUTE, lineage);
            }
            return inode.contents().totals().directories() > 1;
        });
    }

    /** To delete a tree, a user must be able to empty each directory in it. */
    public static void requireDeletable(Tree tree, Lookup top) throws ClusterException {
        walk(tree, top, lineage -> {
            Inode inode = lineage.get(lineage.size() - 1);
            if (lineage.size() > top.found().size()) {
                top.user().requireUnstuck(lineage);
            }
            if (inode.hasChildren()) {
                top.user().require(Mode.READ | Mode.WRITE | Mode.EXECUTE, lineage);
            }
            return inode.contents().totals().directories() > 1
                    || (inode.isDirectory() && inode.attributes().mode().isSticky());
        });
    }

    private static void walk(Tree tree, Lookup top, Rule rule) throws ClusterException {
        List<Inode> lineage = new ArrayList<>(top.found());
        Deque<TreeCursor> cursors = new ArrayDeque<>();
        if (top.exists() && rule.check(lineage)) {
            cursors.push(new TreeCursor(tree, top.inode().id(), ENTRIES_PER_SCAN));
        }
        while (!cursors.isEmpty()) {
            Optional<Inode> entry = cursors.element().next();
            entry.ifPresent(lineage::add);
            if (entry.isPresent() && rule.check(lineage)) {
                cursors.push(new TreeCursor(tree, entry.get().id(), ENTRIES_PER_SCAN));
                continue;
            }
            lineage.remove(lineage.size() - 1);
            if (entry.isEmpty()) {
                cursors.pop();
            }
        }
    }
}
