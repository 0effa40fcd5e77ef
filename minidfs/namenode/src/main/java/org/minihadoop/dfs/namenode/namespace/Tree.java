package org.minihadoop.dfs.namenode.namespace;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.minihadoop.common.rpc.CallId;
import org.minihadoop.dfs.namenode.store.Rows;
import org.minihadoop.dfs.protocol.FsPath;
import org.minihadoop.dfs.protocol.XAttr;

/** Reads the namespace from one view of the store. It checks no permission. */
public final class Tree {
    private final Rows rows;

    public Tree(Rows rows) {
        this.rows = rows;
    }

    public Inode root() {
        return at(Place.ROOT).orElseThrow();
    }

    public Optional<Inode> at(Place place) {
        return rows.get(Tables.entry(place));
    }

    /** Also finds an inode of a deleted tree, until that has been purged. */
    public Optional<Inode> find(long id) {
        return rows.get(Tables.PLACES.key(id)).flatMap(this::at);
    }

    public Inode get(long id) {
        return find(id).orElseThrow();
    }

    /** A directory's entries after the one named, in order. */
    public List<Inode> children(long directoryId, String afterName, int limit) {
        return rows.scanWithinId(Tables.ENTRIES.key(directoryId, afterName).successor(), limit);
    }

    /** The inodes from the root down to this one; empty if it has been deleted. */
    public Optional<List<Inode>> lineage(long id) {
        List<Inode> lineage = new ArrayList<>();
        for (long next = id; next != Place.ABOVE_ROOT; ) {
            Optional<Inode> inode = find(next);
            if (inode.isEmpty()) {
                return Optional.empty();
            }
            lineage.add(inode.get());
            next = inode.get().place().parentId();
        }
        Collections.reverse(lineage);
        return lineage.isEmpty() ? Optional.empty() : Optional.of(lineage);
    }

    public Optional<FsPath> pathOf(long id) {
        return lineage(id).map(Tree::pathOf);
    }

    public static FsPath pathOf(List<Inode> lineage) {
        return FsPath.parse(lineage.stream().map(Inode::name).collect(Collectors.joining("/", "/", "")));
    }

    public List<XAttr> xattrs(long id) {
        return rows.get(Tables.XATTRS.key(id)).orElse(List.of());
    }

    public List<Long> openFileIds() {
        return rows.scan(Tables.OPEN_FILES.key(0), Tables.OPEN_FILES.end(), Integer.MAX_VALUE);
    }

    public Optional<StoredBlock> block(long blockId) {
        return rows.get(Tables.BLOCKS.key(blockId));
    }

    public StoredBlock blockAt(Inode file, int index) {
        return rows.get(Tables.FILE_BLOCKS.key(file.id(), index)).orElseThrow();
    }

    public Optional<StoredBlock> lastBlock(Inode file) {
        int count = file.file().blockCount();
        return count == 0 ? Optional.empty() : Optional.of(blockAt(file, count - 1));
    }

    /** A file's blocks in order, from an index on; none for a directory. */
    public List<StoredBlock> blocksOf(Inode inode, int firstIndex) {
        int count = inode.isDirectory() ? 0 : inode.file().blockCount();
        return IntStream.range(firstIndex, count)
                .mapToObj(index -> blockAt(inode, index))
                .toList();
    }

    /** The index of the first block that ends after the offset, or the number of blocks if none does. */
    public int blockIndexAt(Inode file, long offset) {
        int low = 0;
        int high = offset == 0 ? 0 : file.file().blockCount();
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (blockAt(file, middle).end() > offset) {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        return low;
    }

    /** The blocks of all files in order of id, from an id on. */
    public List<StoredBlock> blocksFrom(long firstId, int limit) {
        return rows.scan(Tables.BLOCKS.key(firstId), Tables.BLOCKS.end(), limit);
    }

    /** Makes {@link #block} quick for the ids in a range. */
    public void prefetchBlocks(long firstId, long lastId) {
        rows.prefetch(
                Tables.BLOCKS.key(firstId),
                Tables.BLOCKS.key(lastId).successor(),
                block -> Tables.BLOCKS.key(block.id()));
    }

    public List<IdRange> skippedBlockIds() {
        return rows.scan(Tables.SKIPPED_BLOCK_IDS.key(0), Tables.SKIPPED_BLOCK_IDS.end(), Integer.MAX_VALUE);
    }

    public long counter(Counter counter) {
        return rows.get(Tables.COUNTERS.key(counter.ordinal())).orElse(0L);
    }

    /** The inode that a call was about, if that call has already taken effect. */
    public Optional<Long> recall(CallId call, long nowMillis) {
        return RetryCache.recall(rows, call, nowMillis);
    }
}
