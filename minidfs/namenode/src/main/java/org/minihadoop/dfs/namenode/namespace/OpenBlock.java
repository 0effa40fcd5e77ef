package org.minihadoop.dfs.namenode.namespace;

import java.util.List;
import org.minihadoop.dfs.namenode.store.Codec;

/**
 * A block that is being written or recovered.
 *
 * @param pipeline the uuids of its DataNodes. They are stored so that a restarted NameNode can tell a block that nobody
 *     wrote from one whose nodes are away.
 * @param recoveryStamp the stamp that the latest recovery will give it; zero if there has been none
 * @param isTruncated whether recovery is to cut it to its stored length, rather than find out its length
 */
public record OpenBlock(long id, long offset, List<String> pipeline, long recoveryStamp, boolean isTruncated) {
    static final Codec<OpenBlock> CODEC = new Codec<>(
            (out, open) -> out.number(open.id)
                    .number(open.offset)
                    .list(Codec.TEXT, open.pipeline)
                    .number(open.recoveryStamp)
                    .flag(open.isTruncated),
            in -> new OpenBlock(in.number(), in.number(), in.list(Codec.TEXT), in.number(), in.flag()));

    public static OpenBlock writtenTo(StoredBlock block, List<String> pipeline) {
        return new OpenBlock(block.id(), block.position().offset(), pipeline, 0, false);
    }

    public OpenBlock recoveredUnder(long stamp) {
        return new OpenBlock(id, offset, pipeline, stamp, isTruncated);
    }

    public OpenBlock truncatedUnder(long stamp) {
        return new OpenBlock(id, offset, pipeline, stamp, true);
    }
}
