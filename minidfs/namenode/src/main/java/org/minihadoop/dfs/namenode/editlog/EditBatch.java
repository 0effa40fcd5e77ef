package org.minihadoop.dfs.namenode.editlog;

import java.util.List;
import java.util.stream.Stream;
import org.minihadoop.dfs.namenode.namespace.Edit;
import org.minihadoop.dfs.namenode.namespace.EditCodec;
import org.minihadoop.dfs.namenode.store.Decoder;
import org.minihadoop.dfs.namenode.store.Encoder;

/**
 * The edits of one sync, which are kept or lost together. Each edit has the next transaction id (txid).
 *
 * @param bytes the edits, encoded
 */
public record EditBatch(long firstTxid, int count, byte[] bytes) {
    /** Gathers the edits of one batch. */
    public static final class Builder {
        private final long firstTxid;
        private final Encoder edits = new Encoder();
        private int count;

        public Builder(long firstTxid) {
            this.firstTxid = firstTxid;
        }

        public void add(Edit edit) {
            edits.value(EditCodec.CODEC, edit);
            count++;
        }

        public int sizeInBytes() {
            return edits.size();
        }

        public EditBatch build() {
            return new EditBatch(firstTxid, count, edits.toByteArray());
        }
    }

    public long lastTxid() {
        return firstTxid + count - 1;
    }

    public List<Edit> edits() {
        Decoder in = new Decoder(bytes);
        return Stream.generate(() -> in.value(EditCodec.CODEC)).limit(count).toList();
    }
}
