package org.minihadoop.dfs.client.writing;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.ReadableByteChannel;
import org.jspecify.annotations.Nullable;
import org.minihadoop.common.error.ClusterException;
import org.minihadoop.common.error.ErrorCode;
import org.minihadoop.dfs.client.connection.DataNodeConnection;
import org.minihadoop.dfs.fs.FileOutput;
import org.minihadoop.dfs.protocol.Block;
import org.minihadoop.dfs.protocol.LocatedBlock;

/** A file of the cluster, being written: cuts the bytes into packets and blocks. After a failure it takes no more. */
final class DfsOutput extends FileOutput {
    private enum Flush {
        VISIBLE,
        DURABLE
    }

    private final OpenFile file;
    private final PipelineBuilder builder;
    private final Writers writers;
    private final long blockSize;

    private volatile @Nullable BlockWriter block;
    private @Nullable Block previous;
    private @Nullable Packet packet;
    private @Nullable IOException failure;
    private long position;
    /** How much of the current block has been sent, leaving out what only the packet in hand holds. */
    private long sentOfBlock;

    private boolean isBlockRecorded;
    private volatile boolean open = true;

    DfsOutput(OpenFile file, Writers writers) {
        this.file = file;
        this.writers = writers;
        builder = new PipelineBuilder(file);
        blockSize = file.status().blockSize();
        position = file.status().length();
    }

    void startAfter(Block last) {
        previous = last;
    }

    /** Goes on from the end of a last block that is not full. */
    void resume(LocatedBlock last) throws IOException {
        block = BlockWriter.appendingTo(last, file, builder);
        sentOfBlock = last.block().length();
    }

    @Override
    public long position() {
        return position;
    }

    @Override
    public int write(ByteBuffer bytes) throws IOException {
        int count = bytes.remaining();
        while (bytes.hasRemaining()) {
            filled(DataNodeConnection.moveSome(bytes, room()));
        }
        return count;
    }

    @Override
    public long transferFrom(ReadableByteChannel source) throws IOException {
        long start = position;
        for (int count = source.read(room()); count >= 0; count = source.read(room())) {
            filled(count);
        }
        return position - start;
    }

    @Override
    public void hflush() throws IOException {
        flush(Flush.VISIBLE);
    }

    @Override
    public void hsync() throws IOException {
        flush(Flush.DURABLE);
    }

    @Override
    public boolean isOpen() {
        return open;
    }

    @Override
    public void close() throws IOException {
        if (open) {
            try {
                requireUsable();
                if (packet != null && packet.endOffset() > sentOfBlock) {
                    send(packet);
                }
                finishBlock();
                file.complete(previous);
            } finally {
                abort();
            }
        }
    }

    @Override
    public void abort() {
        open = false;
        letGo();
    }

    /** Closes the pipeline. Unlike {@link #abort}, it may be called from any thread. */
    void disconnect() {
        BlockWriter current = block;
        if (current != null) {
            current.abort();
        }
    }

    void keepAlive() {
        BlockWriter current = block;
        if (current != null) {
            current.keepAlive();
        }
    }

    private ByteBuffer room() throws IOException {
        return packetInHand().buffer();
    }

    private Packet packetInHand() throws IOException {
        requireUsable();
        if (packet == null) {
            packet = newPacket(sentOfBlock);
        }
        return packet;
    }

    private Packet newPacket(long offset) {
        return new Packet(file.link().buffers().take(), file.link().config().checksum(), offset, blockSize);
    }

    private void filled(int count) throws IOException {
        position += count;
        Packet current = packetInHand();
        if (!current.buffer().hasRemaining()) {
            try {
                send(current);
                if (sentOfBlock == blockSize) {
                    finishBlock();
                }
            } catch (IOException e) {
                throw fail(e);
            }
        }
    }

    private void flush(Flush how) throws IOException {
        Packet current = packetInHand();
        try {
            // Earlier blocks were synced when they ended.
            if (current.endOffset() > sentOfBlock || (how == Flush.DURABLE && block != null)) {
                sendUnfinished(current, how);
            }
            BlockWriter writer = block;
            if (writer != null) {
                writer.drain();
                if (!isBlockRecorded) {
                    file.recordLength(sentOfBlock);
                    isBlockRecorded = true;
                }
            }
        } catch (IOException e) {
            throw fail(e);
        }
    }

    private void sendUnfinished(Packet current, Flush how) throws IOException {
        Packet next = newPacket(current.nextOffset());
        next.buffer().put(current.unfinishedChunk());
        if (how == Flush.DURABLE) {
            current.askForSync();
        }
        send(current);
        packet = next;
    }

    private void send(Packet ready) throws IOException {
        packet = null;
        sentOfBlock = ready.endOffset();
        BlockWriter writer = block;
        if (writer == null) {
            writer = BlockWriter.after(previous, file, builder);
            block = writer;
        }
        writer.send(ready);
    }

    private void finishBlock() throws IOException {
        BlockWriter writer = block;
        if (writer != null) {
            previous = writer.finish();
            block = null;
            sentOfBlock = 0;
            isBlockRecorded = false;
        }
    }

    private IOException fail(IOException cause) {
        failure = cause;
        letGo();
        return cause;
    }

    private void letGo() {
        writers.forget(this);
        disconnect();
        if (packet != null) {
            file.link().buffers().giveBack(packet.buffer());
            packet = null;
        }
    }

    private void requireUsable() throws IOException {
        if (failure != null) {
            // A new exception, as one cannot be suppressed by itself when a try block closes the stream.
            ClusterException cause = ClusterException.from(failure);
            throw new ClusterException(cause.code(), cause.getMessage(), failure);
        }
        if (!open) {
            throw new ClusterException(
                    ErrorCode.FAILED, "Cannot write " + file.status().path() + ": the stream is closed.");
        }
    }
}
