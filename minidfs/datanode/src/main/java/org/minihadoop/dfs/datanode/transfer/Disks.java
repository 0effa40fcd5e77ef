package org.minihadoop.dfs.datanode.transfer;

import static java.nio.file.StandardOpenOption.WRITE;

import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import org.minihadoop.common.daemon.Threads;
import org.minihadoop.dfs.datanode.replica.ReplicaReads;
import org.minihadoop.dfs.datanode.replica.ReplicaWrites;
import org.minihadoop.dfs.datanode.volume.Volumes;

/** The replicas as transfers reach them, with the threads that wait for them. Readers never queue behind a sync. */
public final class Disks implements Closeable {
    private static final int READ_THREADS_PER_VOLUME = 8;
    private static final int WRITE_THREADS_PER_VOLUME = 32;

    private final Volumes volumes;
    private final ReplicaReads reads;
    private final ReplicaWrites writes;
    private final ExecutorService readThreads;
    private final ExecutorService writeThreads;
    private final FileChannel sink;

    public Disks(Volumes volumes, ReplicaReads reads, ReplicaWrites writes) throws IOException {
        this.volumes = volumes;
        this.reads = reads;
        this.writes = writes;
        this.sink = FileChannel.open(Path.of("/dev/null"), WRITE);
        this.readThreads = Threads.pool(
                "datanode-read", READ_THREADS_PER_VOLUME * volumes.working().size());
        this.writeThreads = Threads.pool(
                "datanode-write", WRITE_THREADS_PER_VOLUME * volumes.working().size());
    }

    @Override
    public void close() throws IOException {
        Threads.stop(readThreads);
        Threads.stop(writeThreads);
        sink.close();
    }

    Volumes volumes() {
        return volumes;
    }

    ReplicaReads reads() {
        return reads;
    }

    ReplicaWrites writes() {
        return writes;
    }

    Executor readThreads() {
        return readThreads;
    }

    Executor writeThreads() {
        return writeThreads;
    }

    /** Sending data here brings it into memory without copying it. */
    FileChannel sink() {
        return sink;
    }
}
