package org.minihadoop.dfs.namenode.namespace;

import java.util.Optional;
import org.minihadoop.dfs.namenode.store.Codec;

/**
 * One client's right to write a file.
 *
 * @param openBlock the file's last block, while its length is not settled
 */
public record Lease(String holder, Optional<OpenBlock> openBlock) {
    /** Holds the lease while the last block is recovered, which shuts the writer out. No client may have this name. */
    public static final String NAMENODE = "";

    static final Codec<Lease> CODEC = new Codec<>(
            (out, lease) -> out.text(lease.holder).optional(OpenBlock.CODEC, lease.openBlock),
            in -> new Lease(in.text(), in.optional(OpenBlock.CODEC)));

    public boolean isInRecovery() {
        return holder.equals(NAMENODE);
    }
}
