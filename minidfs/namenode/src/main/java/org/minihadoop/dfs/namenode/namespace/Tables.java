package org.minihadoop.dfs.namenode.namespace;

import java.util.List;
import org.minihadoop.dfs.namenode.store.Codec;
import org.minihadoop.dfs.namenode.store.Key;
import org.minihadoop.dfs.namenode.store.Table;
import org.minihadoop.dfs.protocol.XAttr;

/** How the namespace lies in the store. */
final class Tables {
    private static final Codec<XAttr> XATTR_CODEC = new Codec<>(
            (out, attribute) -> out.text(attribute.name().toString()).bytes(attribute.value()),
            in -> new XAttr(XAttr.Name.parse(in.text()), in.bytes()));

    static final Codec<List<XAttr>> XATTRS_CODEC =
            new Codec<>((out, attributes) -> out.list(XATTR_CODEC, attributes), in -> in.list(XATTR_CODEC));

    /** By parent and name, so that a step down a path is one read and a listing is one scan. */
    static final Table<Inode> ENTRIES = new Table<>('E', Inode.CODEC, true);
    /** By inode id. */
    static final Table<Place> PLACES = new Table<>('P', Place.CODEC, true);
    /** By inode id. */
    static final Table<List<XAttr>> XATTRS = new Table<>('X', XATTRS_CODEC, false);
    /** The id of each file that has a lease, by itself. */
    static final Table<Long> OPEN_FILES = new Table<>('O', Codec.NUMBER, false);
    /** By block id. */
    static final Table<StoredBlock> BLOCKS = new Table<>('B', StoredBlock.CODEC, true);
    /** The same rows again, by file id and index. */
    static final Table<StoredBlock> FILE_BLOCKS = new Table<>('F', StoredBlock.CODEC, true);
    /** By the position of a {@link Counter}. */
    static final Table<Long> COUNTERS = new Table<>('C', Codec.NUMBER, true);
    /** Block ids that were passed over, by the first of them. */
    static final Table<IdRange> SKIPPED_BLOCK_IDS = new Table<>('S', IdRange.CODEC, false);

    private Tables() {}

    static Key<Inode> entry(Place place) {
        return ENTRIES.key(place.parentId(), place.name());
    }

    static Key<StoredBlock> fileBlock(StoredBlock block) {
        return FILE_BLOCKS.key(block.position().fileId(), block.position().index());
    }
}
