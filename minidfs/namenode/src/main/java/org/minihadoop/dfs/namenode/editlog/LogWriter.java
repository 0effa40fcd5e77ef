package org.minihadoop.dfs.namenode.editlog;

import java.io.Closeable;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.List;
import org.minihadoop.common.daemon.Resources;
import org.minihadoop.common.storage.FileTrees;
import org.minihadoop.common.storage.Storage;
import org.minihadoop.common.storage.StorageFile;

/** Appends to the log of one directory. */
public final class LogWriter implements Closeable {
    private static final int SEGMENT_BYTES = 4 << 20;
    // A sync inside space that is already written need not also sync the file's length, which takes as long again.
    private static final int GROWTH_BYTES = 256 << 10;

    private final Storage storage;
    private final Path directory;
    private StorageFile file;
    private int end;
    private int fileLength;
    private long lastTxid;

    private LogWriter(Storage storage, LogTail tail) throws IOException {
        this.storage = storage;
        this.directory = FileTrees.parentOf(tail.lastSegment().file());
        this.file = storage.open(tail.lastSegment().file());
        this.end = tail.end();
        this.fileLength = tail.end();
        this.lastTxid = tail.lastTxid();
    }

    /** Starts a log in a directory that has none. */
    public static LogWriter create(Storage storage, Path directory, long afterTxid) throws IOException {
        storage.createDirectories(directory);
        Segment first = Segment.create(storage, directory, afterTxid + 1);
        return new LogWriter(storage, new LogTail(List.of(), afterTxid, first, Segment.HEADER_BYTES));
    }

    /** Cuts off a torn record, and syncs what a killed process had written but not synced: it is about to be shown. */
    public static LogWriter resume(Storage storage, LogTail tail) throws IOException {
        return Resources.open(resources -> {
            LogWriter writer = resources.add(new LogWriter(storage, tail));
            writer.file.truncate(writer.end);
            writer.file.sync();
            storage.syncDirectory(writer.directory);
            return writer;
        });
    }

    public long lastTxid() {
        return lastTxid;
    }

    /** Writes the batches as one record, and syncs it. With two records unsynced, a power cut could look like damage. */
    public void append(List<EditBatch> batches) throws IOException {
        if (batches.isEmpty()) {
            return;
        }
        if (end >= SEGMENT_BYTES) {
            roll();
        }
        EditBatch record = join(batches);
        file.write(Records.encode(record, end), end);
        end += Records.sizeOf(record);
        if (end > fileLength) {
            file.write(ByteBuffer.allocate(GROWTH_BYTES), end);
            fileLength = end + GROWTH_BYTES;
        }
        file.sync();
        lastTxid = record.lastTxid();
    }

    /** Starts a new segment, unless this one is empty. */
    void roll() throws IOException {
        if (end == Segment.HEADER_BYTES) {
            return;
        }
        Segment next = Segment.create(storage, directory, lastTxid + 1);
        // Only once the successor is durable may this segment say so, which lets a start notice if it goes missing.
        EditBatch endMark = new EditBatch(lastTxid + 1, 0, new byte[0]);
        file.write(Records.encode(endMark, end), end);
        file.truncate((long) end + Records.sizeOf(endMark));
        file.close();
        file = storage.open(next.file());
        end = Segment.HEADER_BYTES;
        fileLength = end;
    }

    /** Deletes the segments that hold nothing after a txid. */
    void prune(long throughTxid) throws IOException {
        List<Segment> segments = Segment.in(directory);
        for (int i = 1; i < segments.size() && segments.get(i).firstTxid() <= throughTxid + 1; i++) {
            storage.delete(segments.get(i - 1).file());
        }
    }

    Path directory() {
        return directory;
    }

    @Override
    public void close() throws IOException {
        file.close();
    }

    private EditBatch join(List<EditBatch> batches) {
        ByteBuffer bytes = ByteBuffer.allocate(
                batches.stream().mapToInt(batch -> batch.bytes().length).sum());
        int count = 0;
        for (EditBatch batch : batches) {
            if (batch.firstTxid() != lastTxid + count + 1) {
                throw new IllegalArgumentException(
                        "Edit " + batch.firstTxid() + " cannot follow " + (lastTxid + count));
            }
            bytes.put(batch.bytes());
            count += batch.count();
        }
        return new EditBatch(lastTxid + 1, count, bytes.array());
    }
}
