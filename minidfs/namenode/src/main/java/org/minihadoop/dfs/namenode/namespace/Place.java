package org.minihadoop.dfs.namenode.namespace;

import org.minihadoop.dfs.namenode.store.Codec;

/** Where an inode is linked. */
public record Place(long parentId, String name) {
    /** The parent of the root. No inode has this id. */
    static final long ABOVE_ROOT = 0;
    /** The parent of deleted trees that are still being taken apart. No inode has this id. */
    public static final long DELETED = 1;

    public static final Place ROOT = new Place(ABOVE_ROOT, "");

    static final Codec<Place> CODEC = new Codec<>(
            (out, place) -> out.number(place.parentId).text(place.name), in -> new Place(in.number(), in.text()));
}
