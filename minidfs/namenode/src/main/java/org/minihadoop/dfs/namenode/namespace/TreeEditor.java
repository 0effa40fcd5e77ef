package org.minihadoop.dfs.namenode.namespace;

import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import org.minihadoop.common.rpc.CallId;
import org.minihadoop.dfs.namenode.store.ChangingRows;
import org.minihadoop.dfs.protocol.Quota;
import org.minihadoop.dfs.protocol.XAttr;

/** What {@link Edit}s are applied to. It keeps the indexes, totals and counters in step with the inodes. */
public final class TreeEditor {
    private final ChangingRows rows;
    private final Tree tree;

    public TreeEditor(ChangingRows rows) {
        this.rows = rows;
        this.tree = new Tree(rows);
    }

    void create(Inode inode) {
        link(inode, inode.attributes().modifiedMillis());
        raise(Counter.NEXT_INODE_ID, inode.id() + 1);
        if (!inode.isDirectory() && inode.file().lease().isPresent()) {
            rows.put(Tables.OPEN_FILES.key(inode.id()), inode.id());
        }
    }

    void setAttributes(long id, Attributes attributes) {
        put(tree.get(id).with(attributes));
    }

    void setQuota(long id, Quota quota) {
        Inode inode = tree.get(id);
        put(inode.with(inode.directory().withQuota(quota)));
    }

    void setFile(long id, FileContents contents) {
        Inode before = tree.get(id);
        put(before.with(contents));
        grow(before.place().parentId(), contents.totals().minus(before.file().totals()));
        if (contents.lease().isEmpty()) {
            rows.remove(Tables.OPEN_FILES.key(id));
        } else if (before.file().lease().isEmpty()) {
            rows.put(Tables.OPEN_FILES.key(id), id);
        }
    }

    void setXAttrs(long id, List<XAttr> attributes) {
        rows.put(Tables.XATTRS.key(id), attributes);
    }

    void move(long id, Place destination, long timeMillis) {
        Inode inode = tree.get(id);
        unlink(inode, timeMillis);
        link(inode.with(destination), timeMillis);
    }

    void delete(long id, long timeMillis) {
        Inode inode = tree.get(id);
        if (inode.hasChildren()) {
            String placeInQueue = HexFormat.of().toHexDigits(tree.counter(Counter.DELETED_TREES));
            add(Counter.DELETED_TREES, 1);
            move(id, new Place(Place.DELETED, placeInQueue), timeMillis);
        } else {
            unlink(inode, timeMillis);
            forget(inode);
        }
    }

    void purge(long id) {
        Inode inode = tree.get(id);
        rows.remove(Tables.entry(inode.place()));
        forget(inode);
    }

    void putBlock(StoredBlock block) {
        tree.block(block.id()).ifPresent(this::removeBlock);
        rows.put(Tables.BLOCKS.key(block.id()), block);
        rows.put(Tables.fileBlock(block), block);
        if (!block.isOpen()) {
            add(Counter.SEALED_BLOCKS, 1);
        }
        raise(Counter.NEXT_BLOCK_ID, block.id() + 1);
    }

    void dropBlock(long blockId) {
        removeBlock(tree.block(blockId).orElseThrow());
    }

    void issueStamp(long stamp) {
        raise(Counter.NEXT_STAMP, stamp + 1);
    }

    void skipIds(IdRange blockIds) {
        rows.put(Tables.SKIPPED_BLOCK_IDS.key(blockIds.first()), blockIds);
        raise(Counter.NEXT_BLOCK_ID, blockIds.end());
        raise(Counter.NEXT_INODE_ID, blockIds.end());
        raise(Counter.NEXT_STAMP, blockIds.end());
    }

    void remember(CallId call, long timeMillis, long inodeId) {
        rows.put(RetryCache.key(call, timeMillis), inodeId);
    }

    private void link(Inode inode, long timeMillis) {
        put(inode);
        rows.put(Tables.PLACES.key(inode.id()), inode.place());
        changeEntries(inode.place().parentId(), 1, inode.contents().totals(), timeMillis);
    }

    private void unlink(Inode inode, long timeMillis) {
        rows.remove(Tables.entry(inode.place()));
        changeEntries(
                inode.place().parentId(), -1, Totals.ZERO.minus(inode.contents().totals()), timeMillis);
    }

    private void changeEntries(long directoryId, int children, Totals growth, long timeMillis) {
        tree.find(directoryId).ifPresent(parent -> {
            put(parent.with(parent.directory().grownBy(children, growth))
                    .with(parent.attributes().modifiedAt(timeMillis)));
            grow(parent.place().parentId(), growth);
        });
    }

    private void grow(long directoryId, Totals growth) {
        Optional<Inode> next = growth.equals(Totals.ZERO) ? Optional.empty() : tree.find(directoryId);
        while (next.isPresent()) {
            Inode ancestor = next.get();
            put(ancestor.with(ancestor.directory().grownBy(0, growth)));
            next = tree.find(ancestor.place().parentId());
        }
    }

    private void forget(Inode inode) {
        rows.remove(Tables.PLACES.key(inode.id()));
        rows.remove(Tables.XATTRS.key(inode.id()));
        if (!inode.isDirectory() && inode.file().lease().isPresent()) {
            rows.remove(Tables.OPEN_FILES.key(inode.id()));
        }
    }

    private void removeBlock(StoredBlock block) {
        rows.remove(Tables.BLOCKS.key(block.id()));
        rows.remove(Tables.fileBlock(block));
        if (!block.isOpen()) {
            add(Counter.SEALED_BLOCKS, -1);
        }
    }

    private void put(Inode inode) {
        rows.put(Tables.entry(inode.place()), inode);
    }

    private void add(Counter counter, long amount) {
        rows.put(Tables.COUNTERS.key(counter.ordinal()), tree.counter(counter) + amount);
    }

    private void raise(Counter counter, long least) {
        if (tree.counter(counter) < least) {
            rows.put(Tables.COUNTERS.key(counter.ordinal()), least);
        }
    }
}
