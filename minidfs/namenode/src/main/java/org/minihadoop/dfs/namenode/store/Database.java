package org.minihadoop.dfs.namenode.store;

import java.io.Closeable;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.minihadoop.common.daemon.Resources;
import org.minihadoop.common.error.ClusterException;
import org.minihadoop.common.error.ErrorCode;
import org.minihadoop.common.store.RocksLibrary;
import org.rocksdb.BlockBasedTableConfig;
import org.rocksdb.BloomFilter;
import org.rocksdb.Checkpoint;
import org.rocksdb.CompressionType;
import org.rocksdb.IndexType;
import org.rocksdb.InfoLogLevel;
import org.rocksdb.LRUCache;
import org.rocksdb.Options;
import org.rocksdb.ReadOptions;
import org.rocksdb.RocksDB;
import org.rocksdb.RocksDBException;
import org.rocksdb.RocksIterator;
import org.rocksdb.Slice;
import org.rocksdb.WriteBatch;
import org.rocksdb.WriteOptions;

/** RocksDB itself. Its own log is off: the edit log does that job. */
final class Database implements Closeable {
    private static final long CACHE_BYTES = 64L << 20;
    private static final long WRITE_BUFFER_BYTES = 16L << 20;
    private static final int FILTER_BITS_PER_KEY = 10;
    private static final double WRITE_BUFFER_FILTER_SHARE = 0.02;
    private static final int MAX_OPEN_FILES = 512;

    record View(org.rocksdb.Snapshot snapshot, ReadOptions options) {}

    private final Path directory;
    private final Resources natives;
    private final RocksDB rocks;
    private final WriteOptions unlogged;
    private final WriteBatch batch;
    private int openViews;

    private Database(Path directory, Resources natives) throws IOException {
        this.directory = directory;
        this.natives = natives;
        this.unlogged = natives.add(new WriteOptions().setDisableWAL(true));
        this.batch = natives.add(new WriteBatch());
        try {
            this.rocks = natives.add(RocksDB.open(options(natives), directory.toString()));
        } catch (RocksDBException e) {
            throw failure(e);
        }
    }

    static Database open(Path directory) throws IOException {
        RocksLibrary.load();
        return Resources.open(natives -> new Database(directory, natives));
    }

    synchronized View openView() {
        org.rocksdb.Snapshot snapshot = rocks.getSnapshot();
        openViews++;
        return new View(snapshot, new ReadOptions().setSnapshot(snapshot));
    }

    synchronized void closeView(View view) {
        view.options().close();
        rocks.releaseSnapshot(view.snapshot());
        if (--openViews == 0) {
            notifyAll();
        }
    }

    <V> Optional<V> get(View view, Key<V> key) {
        try {
            return decode(key, rocks.get(view.options(), key.bytes()));
        } catch (RocksDBException e) {
            throw new UncheckedIOException(failure(e));
        }
    }

    <V> List<V> scan(View view, Key<V> first, Key<V> end, int limit) {
        List<V> rows = new ArrayList<>();
        try (Slice bound = new Slice(end.bytes());
                ReadOptions options = new ReadOptions(view.options()).setIterateUpperBound(bound);
                RocksIterator cursor = rocks.newIterator(options)) {
            for (cursor.seek(first.bytes()); rows.size() < limit && cursor.isValid(); cursor.next()) {
                rows.add(first.table().codec().decode(cursor.value()));
            }
            cursor.status();
            return rows;
        } catch (RocksDBException e) {
            throw new UncheckedIOException(failure(e));
        }
    }

    /** Writes all of the changes or none. Only one thread may call this. */
    void write(Collection<RowCache.Entry<?>> changes) throws ClusterException {
        try {
            batch.clear();
            for (RowCache.Entry<?> change : changes) {
                stage(change);
            }
            rocks.write(unlogged, batch);
        } catch (RocksDBException e) {
            throw failure(e);
        }
    }

    void removeRange(Key<?> first, Key<?> end) throws ClusterException {
        try {
            rocks.deleteRange(unlogged, first.bytes(), end.bytes());
        } catch (RocksDBException e) {
            throw failure(e);
        }
    }

    /** Makes a checkpoint while writes go on, and reads one row of it. */
    <V> Optional<V> checkpoint(Path target, Key<V> key) throws ClusterException {
        try (Checkpoint checkpoint = Checkpoint.create(rocks);
                Options options = new Options().setMaxOpenFiles(MAX_OPEN_FILES).setSkipStatsUpdateOnDbOpen(true)) {
            checkpoint.createCheckpoint(target.toString());
            try (RocksDB copy = RocksDB.openReadOnly(options, target.toString())) {
                return decode(key, copy.get(key.bytes()));
            }
        } catch (RocksDBException e) {
            throw failure(e);
        }
    }

    /** Waits for the reads in progress: freeing RocksDB under one would crash the JVM. */
    @Override
    public synchronized void close() throws IOException {
        try {
            while (openViews > 0) {
                wait();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("Interrupted while closing " + directory);
        }
        natives.close();
    }

    private <V> void stage(RowCache.Entry<V> change) throws RocksDBException {
        Key<V> key = change.key();
        if (change.row().isPresent()) {
            batch.put(key.bytes(), key.table().codec().encode(change.row().get()));
        } else {
            batch.delete(key.bytes());
        }
    }

    private static <V> Optional<V> decode(Key<V> key, byte @Nullable [] row) {
        return row == null ? Optional.empty() : Optional.of(key.table().codec().decode(row));
    }

    /** Indexes and filters live in the cache and files open on demand, so neither memory nor start grows with size. */
    private static Options options(Resources natives) {
        BlockBasedTableConfig tables = new BlockBasedTableConfig()
                .setBlockCache(natives.add(new LRUCache(CACHE_BYTES)))
                .setFilterPolicy(natives.add(new BloomFilter(FILTER_BITS_PER_KEY)))
                .setIndexType(IndexType.kTwoLevelIndexSearch)
                .setPartitionFilters(true)
                .setCacheIndexAndFilterBlocks(true)
                .setPinL0FilterAndIndexBlocksInCache(true);
        return natives.add(new Options())
                .setCreateIfMissing(true)
                .setTableFormatConfig(tables)
                .setCompressionType(CompressionType.LZ4_COMPRESSION)
                .setWriteBufferSize(WRITE_BUFFER_BYTES)
                .setMemtablePrefixBloomSizeRatio(WRITE_BUFFER_FILTER_SHARE)
                .setMemtableWholeKeyFiltering(true)
                .setAllowConcurrentMemtableWrite(false)
                .setMaxOpenFiles(MAX_OPEN_FILES)
                .setMaxFileOpeningThreads(1)
                .setSkipStatsUpdateOnDbOpen(true)
                .setAvoidFlushDuringShutdown(true)
                .setStatsDumpPeriodSec(0)
                .setStatsPersistPeriodSec(0)
                .setInfoLogLevel(InfoLogLevel.WARN_LEVEL);
    }

    private ClusterException failure(RocksDBException cause) {
        return new ClusterException(
                ErrorCode.BAD_STORAGE,
                "The namespace store in " + directory + " failed: " + cause.getMessage()
                        + ". Check the disk and start the NameNode again. If this recurs, move the newest fsimage aside.",
                cause);
    }
}
