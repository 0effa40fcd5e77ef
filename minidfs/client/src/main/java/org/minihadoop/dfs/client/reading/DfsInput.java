package org.minihadoop.dfs.client.reading;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.WritableByteChannel;
import org.jspecify.annotations.Nullable;
import org.minihadoop.common.error.ClusterException;
import org.minihadoop.common.error.ErrorCode;
import org.minihadoop.dfs.client.connection.DataNodeConnection;
import org.minihadoop.dfs.fs.FileInput;

/** A file of the cluster, being read. It holds a connection and a buffer only while it is in the middle of a block. */
public final class DfsInput extends FileInput {
    private final FileBlocks file;
    private final ReplicaChooser replicas;
    private final boolean verifies;
    private final long length;
    private final Cursor stream;
    private volatile boolean open = true;

    public DfsInput(FileBlocks file, boolean verifies) {
        this.verifies = verifies;
        this.file = file;
        replicas = new ReplicaChooser(file);
        length = file.length();
        stream = new Cursor(0, length);
    }

    @Override
    public long length() {
        return length;
    }

    @Override
    public long position() {
        return stream.position;
    }

    @Override
    public void seek(long position) throws IOException {
        requireOpen();
        requireWithin(file.path(), position, 0);
        stream.position = position;
    }

    @Override
    public int read(ByteBuffer into) throws IOException {
        requireOpen();
        if (!into.hasRemaining()) {
            return 0;
        }
        return stream.position == length ? -1 : stream.read(into);
    }

    @Override
    public void readFully(long position, ByteBuffer into) throws IOException {
        requireOpen();
        requireWithin(file.path(), position, into.remaining());
        try (Cursor range = new Cursor(position, position + into.remaining())) {
            while (into.hasRemaining()) {
                range.read(into);
            }
        }
    }

    @Override
    public long transferTo(WritableByteChannel target) throws IOException {
        requireOpen();
        long start = stream.position;
        while (stream.position < length) {
            int count = target.write(stream.next());
            stream.position += count;
        }
        return length - start;
    }

    @Override
    public boolean isOpen() {
        return open;
    }

    @Override
    public void close() {
        open = false;
        stream.close();
    }

    private void requireOpen() throws ClusterException {
        if (!open) {
            throw new ClusterException(ErrorCode.FAILED, "Cannot read " + file.path() + ": the stream is closed.");
        }
    }

    /** A position that moves through the file, from block to block and from a failed replica to the next. */
    private final class Cursor implements AutoCloseable {
        private final long end;
        private long position;
        private @Nullable BlockReader reader;

        Cursor(long position, long end) {
            this.position = position;
            this.end = end;
        }

        int read(ByteBuffer into) throws IOException {
            int count = DataNodeConnection.moveSome(next(), into);
            position += count;
            return count;
        }

        ByteBuffer next() throws IOException {
            if (reader != null && reader.reaches(position)) {
                try {
                    return reader.bytesFrom(position);
                } catch (IOException e) {
                    // A node hangs up on a reader that pauses, so it is blamed only if a new request fails too.
                }
            }
            close();
            BlockReader.Range range = new BlockReader.Range(position, end, verifies);
            reader = replicas.onAnyReplica(
                    position, (connection, block) -> BlockReader.open(file.link(), connection, block, range));
            return reader.bytesFrom(position);
        }

        @Override
        public void close() {
            if (reader != null) {
                reader.close();
                reader = null;
            }
        }
    }
}
