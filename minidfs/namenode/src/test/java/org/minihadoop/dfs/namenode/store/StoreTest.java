package org.minihadoop.dfs.namenode.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.minihadoop.common.daemon.Futures;
import org.minihadoop.common.daemon.Threads;

class StoreTest {
    private static final Table<Long> NUMBERS = new Table<>('N', Codec.NUMBER, true);
    private static final Table<String> NAMES = new Table<>('M', Codec.TEXT, true);

    @TempDir
    Path directory;

    @Test
    void aSnapshotKeepsItsRowsWhateverIsWrittenAndCachedAfterIt() throws IOException {
        try (Store store = Store.open(directory)) {
            store.put(NUMBERS.key(1), 10L);
            store.commit(1);
            try (Snapshot before = store.snapshot()) {
                store.remove(NUMBERS.key(1));
                store.put(NUMBERS.key(2), 20L);
                assertThat(before.get(NUMBERS.key(2))).isEmpty();
                store.commit(2);

                try (Snapshot after = store.snapshot()) {
                    for (int turn = 0; turn < 2; turn++) {
                        assertThat(before.get(NUMBERS.key(1))).contains(10L);
                        assertThat(before.get(NUMBERS.key(2))).isEmpty();
                        assertThat(after.get(NUMBERS.key(1))).isEmpty();
                        assertThat(after.get(NUMBERS.key(2))).contains(20L);
                        assertThat(before.scanWithinId(NUMBERS.key(1), 5)).containsExactly(10L);
                        assertThat(after.scanWithinId(NUMBERS.key(1), 5)).isEmpty();
                    }
                }
            }
        }
    }

    @Test
    void aReaderOnAnotherThreadNeverSeesHalfABatch() throws IOException {
        try (Store store = Store.open(directory)) {
            CompletableFuture<Long> writer = Futures.supply(task -> Threads.start("writer", task), () -> {
                for (long txid = 1; txid <= 5000; txid++) {
                    store.put(NUMBERS.key(1), txid);
                    store.put(NUMBERS.key(2), txid);
                    store.commit(txid);
                }
                return 0L;
            });
            while (!writer.isDone()) {
                try (Snapshot snapshot = store.snapshot()) {
                    assertThat(snapshot.get(NUMBERS.key(1))).isEqualTo(snapshot.get(NUMBERS.key(2)));
                }
            }
            Futures.await(writer);
        }
    }

    @Test
    void namesSortByTheirSignedBytesAsInHadoop() throws IOException {
        try (Store store = Store.open(directory)) {
            List.of("b", "a", "é", "ab", "A").forEach(name -> store.put(NAMES.key(1, name), name));
            store.put(NAMES.key(2, "a"), "elsewhere");
            store.commit(1);

            assertThat(store.scan(NAMES.key(1), NAMES.key(2), 10)).containsExactly("é", "A", "a", "ab", "b");
            assertThat(store.scan(NAMES.key(1, "a").successor(), NAMES.key(2), 1))
                    .containsExactly("ab");
        }
    }
}
