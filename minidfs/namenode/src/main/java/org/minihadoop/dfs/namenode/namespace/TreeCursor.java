package org.minihadoop.dfs.namenode.namespace;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;

/** Goes through one directory's entries, a page at a time. */
public final class TreeCursor {
    private final Tree tree;
    private final long directoryId;
    private final int pageSize;
    private final Deque<Inode> page = new ArrayDeque<>();
    private String lastName = "";

    public TreeCursor(Tree tree, long directoryId, int pageSize) {
        this.tree = tree;
        this.directoryId = directoryId;
        this.pageSize = pageSize;
    }

    public long directoryId() {
        return directoryId;
    }

    /** Empty at the end, though a later call finds any entry added after the last. */
    public Optional<Inode> next() {
        if (page.isEmpty()) {
            page.addAll(tree.children(directoryId, lastName, pageSize));
        }
        Optional<Inode> next = Optional.ofNullable(page.poll());
        next.ifPresent(inode -> lastName = inode.name());
        return next;
    }
}
