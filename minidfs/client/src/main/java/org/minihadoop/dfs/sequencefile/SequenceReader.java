package org.minihadoop.dfs.sequencefile;

import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.Arrays;
import org.minihadoop.common.writable.Writables;

/**
 * Reads the serialized keys and values of a SequenceFile, compressed or not. A part of the file has the records after
 * each sync that begins in it, and the first part also those before any sync.
 */
public final class SequenceReader {
    private static final int SYNC_BYTES = Integer.BYTES + SequenceHeader.MARK_BYTES;

    private final Counting counted;
    private final DataInputStream in;
    private final SequenceHeader header;
    private final long end;
    private final int longestRecord;
    /** A block's key lengths, keys, value lengths and values. */
    private final DataInputStream[] columns = new DataInputStream[4];

    private int leftInBlock;
    private boolean isDone;
    private long offset;
    private byte[] key = new byte[0];
    private byte[] value = new byte[0];

    /** @param file from its first byte, whatever the part; the caller closes it */
    public SequenceReader(InputStream file, long start, long end, int longestRecord) throws IOException {
        this.counted = new Counting(file);
        this.in = new DataInputStream(counted);
        this.header = SequenceHeader.readFrom(in);
        this.end = end;
        this.longestRecord = longestRecord;
        if (start > 0) {
            in.skipNBytes(Math.max(0, start - counted.position()));
            isDone = !passNextSync();
        }
    }

    public SequenceHeader header() {
        return header;
    }

    public boolean next() throws IOException {
        if (header.hasBlocks()) {
            return nextInBlock();
        }
        while (!isDone && !counted.isAtEnd()) {
            offset = counted.position();
            int length = in.readInt();
            if (length != SequenceHeader.SYNC) {
                key = take(in, in.readInt());
                value = decompress(take(in, length - key.length));
                return true;
            }
            checkMark();
        }
        return false;
    }

    public byte[] key() {
        return key;
    }

    public byte[] value() {
        return value;
    }

    /** Where in the file the current record, or its block, begins. */
    public long offset() {
        return offset;
    }

    private boolean nextInBlock() throws IOException {
        while (leftInBlock == 0) {
            if (isDone || counted.isAtEnd()) {
                return false;
            }
            offset = counted.position();
            in.readInt();
            checkMark();
            if (!isDone) {
                readBlock();
            }
        }
        leftInBlock--;
        key = take(columns[1], Writables.readNumber(columns[0]));
        value = take(columns[3], Writables.readNumber(columns[2]));
        return true;
    }

    private void readBlock() throws IOException {
        leftInBlock = Writables.readLength(in, Integer.MAX_VALUE);
        for (int i = 0; i < columns.length; i++) {
            columns[i] = new DataInputStream(new ByteArrayInputStream(decompress(take(in, Writables.readNumber(in)))));
        }
    }

    private void checkMark() throws IOException {
        if (!Arrays.equals(take(in, SequenceHeader.MARK_BYTES), header.mark())) {
            throw new IOException("its sync at byte " + offset + " is damaged");
        }
        isDone = offset >= end;
    }

    /** Returns whether a sync begins in the part. */
    private boolean passNextSync() throws IOException {
        ByteBuffer mark = ByteBuffer.wrap(header.mark());
        long first = counted.position();
        long high = 0;
        long low = 0;
        for (int next = in.read(); next >= 0; next = in.read()) {
            high = high << Byte.SIZE | low >>> (Long.SIZE - Byte.SIZE);
            low = low << Byte.SIZE | next;
            offset = counted.position() - SYNC_BYTES;
            if (offset >= end) {
                return false;
            }
            if (offset >= first && high == mark.getLong(0) && low == mark.getLong(Long.BYTES)) {
                if (header.hasBlocks()) {
                    readBlock();
                }
                return true;
            }
        }
        return false;
    }

    private byte[] decompress(byte[] stored) throws IOException {
        if (header.codec().isEmpty() || stored.length == 0) {
            return stored;
        }
        try (InputStream raw = header.codec().get().decompress(new ByteArrayInputStream(stored))) {
            byte[] bytes = raw.readNBytes(longestRecord);
            if (raw.read() >= 0) {
                throw tooLong();
            }
            return bytes;
        }
    }

    private byte[] take(DataInputStream from, long length) throws IOException {
        if (length < 0 || length > longestRecord) {
            throw tooLong();
        }
        byte[] bytes = new byte[(int) length];
        from.readFully(bytes);
        return bytes;
    }

    private IOException tooLong() {
        return new IOException("its record at byte " + offset + " is damaged, or is longer than the "
                + (longestRecord >> 20) + " MB that there is room for");
    }

    /** A buffer that knows how far into the file its reader is. */
    private static final class Counting extends BufferedInputStream {
        private static final int BUFFER_BYTES = 64 * 1024;

        private long position;

        Counting(InputStream in) {
            super(in, BUFFER_BYTES);
        }

        synchronized long position() {
            return position;
        }

        synchronized boolean isAtEnd() throws IOException {
            if (super.read() < 0) {
                return true;
            }
            pos--;
            return false;
        }

        @Override
        public synchronized int read() throws IOException {
            int next = super.read();
            position += next < 0 ? 0 : 1;
            return next;
        }

        @Override
        public synchronized int read(byte[] into, int offset, int length) throws IOException {
            int read = super.read(into, offset, length);
            position += Math.max(read, 0);
            return read;
        }

        @Override
        public synchronized long skip(long most) throws IOException {
            long skipped = super.skip(most);
            position += skipped;
            return skipped;
        }
    }
}
