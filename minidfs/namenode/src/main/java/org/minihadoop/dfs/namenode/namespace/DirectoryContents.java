package org.minihadoop.dfs.namenode.namespace;

import org.minihadoop.dfs.namenode.store.Codec;
import org.minihadoop.dfs.protocol.Quota;

/** Every edit keeps the totals of the directories above it current, so no quota or summary has to walk a tree. */
public record DirectoryContents(int childCount, Totals totals, Quota quota) implements Contents {
    public static final DirectoryContents EMPTY = new DirectoryContents(0, Totals.ONE_DIRECTORY, Quota.NONE);

    // Shifted by one so that "unlimited", which is -1, takes one byte.
    static final Codec<Quota> QUOTA_CODEC = new Codec<>(
            (out, quota) -> out.number(quota.names() + 1).number(quota.bytes() + 1),
            in -> new Quota(in.number() - 1, in.number() - 1));

    static final Codec<DirectoryContents> CODEC = new Codec<>(
            (out, directory) -> out.number(directory.childCount)
                    .value(Totals.CODEC, directory.totals)
                    .value(QUOTA_CODEC, directory.quota),
            in -> new DirectoryContents(in.integer(), in.value(Totals.CODEC), in.value(QUOTA_CODEC)));

    public DirectoryContents withQuota(Quota newQuota) {
        return new DirectoryContents(childCount, totals, newQuota);
    }

    DirectoryContents grownBy(int children, Totals growth) {
        return new DirectoryContents(childCount + children, totals.plus(growth), quota);
    }
}
