package org.minihadoop.acceptance.bench;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.FileUtil;
import org.jspecify.annotations.Nullable;
import org.minihadoop.acceptance.cluster.Cluster;
import org.minihadoop.acceptance.cluster.Command;

/** One system's turn. Its cluster starts when a row first needs it, and is the only one running. */
final class Trial implements Closeable {
    /** Where rows keep their files in the DFS. */
    static final String FOLDER = "/bench";

    private final Contender contender;
    private final Path directory;
    private final Inputs inputs;
    private @Nullable Cluster cluster;
    private @Nullable FileSystem files;

    Trial(Contender contender, Path directory, Inputs inputs) {
        this.contender = contender;
        this.directory = directory;
        this.inputs = inputs;
    }

    static org.apache.hadoop.fs.Path path(String name) {
        return new org.apache.hadoop.fs.Path(name);
    }

    Contender contender() {
        return contender;
    }

    Inputs inputs() {
        return inputs;
    }

    synchronized Cluster cluster() throws IOException {
        if (cluster == null) {
            cluster = contender.start(directory);
        }
        return cluster;
    }

    /** A stock client, for preparing and checking both systems alike. */
    synchronized FileSystem files() throws IOException {
        if (files == null) {
            files = cluster().stockFileSystem();
        }
        return files;
    }

    void remove(String name) throws IOException {
        files().delete(path(name), true);
    }

    /** Times one of the system's own commands, from its start to its exit. */
    Duration time(String... words) throws IOException {
        Cluster running = cluster();
        settle();
        return running.run(words).elapsed();
    }

    /** Writes out what earlier work left dirty, which the next run would otherwise pay for. */
    void settle() throws IOException {
        new Command(List.of("sync")).succeed();
    }

    void expect(boolean condition, String what) {
        if (!condition) {
            throw new IllegalStateException(contender + " failed the check that " + what + ".");
        }
    }

    /** Stops the cluster and removes its data, so that the next use formats a new one. */
    @Override
    public synchronized void close() throws IOException {
        if (files != null) {
            files.close();
            files = null;
        }
        if (cluster != null) {
            cluster.close();
            cluster = null;
        }
        FileUtil.fullyDelete(directory.toFile());
    }
}
