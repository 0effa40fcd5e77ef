package org.minihadoop.dfs.client.writing;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.locks.ReentrantLock;
import org.jspecify.annotations.Nullable;
import org.minihadoop.common.error.ClusterException;
import org.minihadoop.common.error.ErrorCode;
import org.minihadoop.dfs.protocol.Block;
import org.minihadoop.dfs.protocol.LocatedBlock;
import org.minihadoop.dfs.transfer.WriteStage;

/**
 * Gets the packets of one block acknowledged, whatever fails. It keeps each until then, so that it can send it again:
 * to a fresh block while none has been acknowledged, and later to the nodes that survive.
 */
final class BlockWriter {
    private static final int WINDOW_PACKETS = 8;
    private static final int MOST_FRESH_STARTS = 8;

    private final OpenFile file;
    private final PipelineBuilder builder;
    private final @Nullable Block previous;
    private final Deque<Packet> unacknowledged = new ArrayDeque<>();
    /** Held while the pipeline is in use, to keep the thread that sends keep-alives away. */
    private final ReentrantLock lock = new ReentrantLock();

    /** Its length is what has been acknowledged. */
    private LocatedBlock located;

    private @Nullable Pipeline pipeline;
    private @Nullable NodeFailure failureWhileIdle;
    /** How many of the unacknowledged packets, and then of the block's end, this pipeline has been given. */
    private int handedOver;

    private long sentBytes;
    private int freshStarts;
    private boolean isRelied;
    private boolean isEnding;
    private boolean isFinished;
    private boolean isAborted;

    private BlockWriter(OpenFile file, PipelineBuilder builder, @Nullable Block previous, LocatedBlock located) {
        this.file = file;
        this.builder = builder;
        this.previous = previous;
        this.located = located;
        sentBytes = located.block().length();
        isRelied = sentBytes > 0;
    }

    static BlockWriter after(@Nullable Block previous, OpenFile file, PipelineBuilder builder) throws IOException {
        return new BlockWriter(file, builder, previous, builder.allocate(previous));
    }

    static BlockWriter appendingTo(LocatedBlock last, OpenFile file, PipelineBuilder builder) throws IOException {
        if (last.replicas().isEmpty()) {
            throw new ClusterException(
                    ErrorCode.BLOCK_MISSING,
                    "Cannot append to " + file.status().path() + ": no live DataNode holds its last block.");
        }
        BlockWriter writer = new BlockWriter(file, builder, null, last);
        writer.reopen(last, WriteStage.APPEND);
        return writer;
    }

    /** Takes the packet, and returns once there is room in the window for another. */
    void send(Packet packet) throws IOException {
        lock.lock();
        try {
            unacknowledged.add(packet);
            sentBytes = packet.endOffset();
            advance(WINDOW_PACKETS - 1);
        } finally {
            lock.unlock();
        }
    }

    /** Returns once every node has all that was sent. */
    void drain() throws IOException {
        lock.lock();
        try {
            advance(0);
            isRelied = true;
        } finally {
            lock.unlock();
        }
    }

    /** Returns once every node has the whole block on disk. */
    Block finish() throws IOException {
        lock.lock();
        try {
            // A pipeline cannot be resumed if some of its nodes have finalized the block and others lack data. A block
            // of one packet can be started afresh instead, so its end need not wait for a round trip.
            if (located.block().length() > 0 || unacknowledged.size() > 1) {
                advance(0);
            }
            isEnding = true;
            advance(0);
            return located.block();
        } finally {
            lock.unlock();
        }
    }

    /** Keeps the nodes from giving up on a writer that has nothing to say. */
    void keepAlive() {
        if (lock.tryLock()) {
            try {
                if (pipeline != null && failureWhileIdle == null) {
                    pipeline.sendKeepAlive();
                }
            } catch (IOException e) {
                failureWhileIdle = e instanceof NodeFailure failure ? failure : null;
            } finally {
                lock.unlock();
            }
        }
    }

    void abort() {
        lock.lock();
        try {
            isAborted = true;
            closePipeline();
        } finally {
            lock.unlock();
        }
    }

    private void advance(int mostInFlight) throws IOException {
        if (isAborted) {
            throw new ClusterException(
                    ErrorCode.FAILED, "Cannot write " + file.status().path() + ": its client is closed.");
        }
        while (!isFinished) {
            try {
                push(mostInFlight);
                return;
            } catch (NodeFailure failure) {
                recover(failure);
            }
        }
    }

    private void push(int mostInFlight) throws IOException {
        if (failureWhileIdle != null) {
            throw failureWhileIdle;
        }
        if (pipeline == null) {
            pipeline = builder.create(located, freshStarts == 0);
        }
        Pipeline current = pipeline;
        try {
            handOver(current);
            if (current.inFlight() > mostInFlight) {
                current.await(mostInFlight);
            }
        } finally {
            retire(handedOver - current.inFlight());
        }
        if (isEnding) {
            current.release();
            pipeline = null;
            isFinished = true;
        }
    }

    private void handOver(Pipeline current) throws IOException {
        int index = 0;
        for (Packet packet : unacknowledged) {
            if (index++ == handedOver) {
                handedOver++;
                current.send(packet);
            }
        }
        if (isEnding) {
            handedOver++;
            current.sendEnd(sentBytes);
        }
    }

    private void retire(int acknowledged) {
        for (int i = 0; i < acknowledged && !unacknowledged.isEmpty(); i++) {
            Packet packet = unacknowledged.remove();
            handedOver--;
            located = located.withBlock(located.block().withLength(packet.endOffset()));
            file.link().buffers().giveBack(packet.buffer());
        }
    }

    private void recover(NodeFailure failure) throws IOException {
        boolean mayBeStale = pipeline != null && pipeline.mayBeStale();
        closePipeline();
        if (located.block().length() == 0) {
            if (!mayBeStale) {
                builder.exclude(located, failure.node());
            }
            startAfresh(failure);
        } else {
            reopen(builder.drop(located, failure), isEnding ? WriteStage.RESUME_CLOSE : WriteStage.RESUME);
            if (isEnding) {
                closePipeline();
                isFinished = true;
            }
        }
    }

    private void startAfresh(NodeFailure failure) throws IOException {
        file.abandon(located.block());
        if (++freshStarts > MOST_FRESH_STARTS) {
            throw builder.cannotWrite("DataNodes failed " + freshStarts + " times in a row", failure);
        }
        try {
            located = builder.allocate(previous);
        } catch (ClusterException e) {
            boolean isOutOfNodes = e.is(ErrorCode.NOT_ENOUGH_SPACE) || e.is(ErrorCode.FAILED);
            throw isOutOfNodes ? builder.cannotWrite("every DataNode that could take it has failed", failure) : e;
        }
    }

    private void reopen(LocatedBlock survivors, WriteStage stage) throws IOException {
        PipelineBuilder.Reopened reopened = builder.reopen(survivors, stage, sentBytes, isRelied);
        located = reopened.block();
        pipeline = reopened.pipeline();
    }

    private void closePipeline() {
        if (pipeline != null) {
            pipeline.close();
        }
        pipeline = null;
        failureWhileIdle = null;
        handedOver = 0;
    }
}
