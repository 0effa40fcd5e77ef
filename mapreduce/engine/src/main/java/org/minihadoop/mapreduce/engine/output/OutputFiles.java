package org.minihadoop.mapreduce.engine.output;

import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import org.minihadoop.common.error.BadInputException;
import org.minihadoop.common.settings.Settings;
import org.minihadoop.dfs.compression.Codec;
import org.minihadoop.dfs.fs.CreateOptions;
import org.minihadoop.dfs.fs.FileSystem;
import org.minihadoop.dfs.fs.Location;
import org.minihadoop.dfs.protocol.FsPath;
import org.minihadoop.mapreduce.engine.counters.TaskCounter;
import org.minihadoop.mapreduce.engine.counters.TaskMeter;

/** The files that one task attempt writes into its output directory. Closing it abandons any that is not finished. */
public final class OutputFiles implements Closeable {
    private static final int MOST_FILES = 1000;
    private static final int NUMBER_DIGITS = 5;

    private final FileSystem files;
    private final Location directory;
    private final String suffix;
    private final CreateOptions options;
    private final Deque<PartFile> open = new ArrayDeque<>();

    /** @param kind {@code m} for a map and {@code r} for a reduce */
    public OutputFiles(FileSystem files, Location directory, char kind, int taskNumber, Settings settings) {
        String digits = Integer.toString(taskNumber);
        this.files = files;
        this.directory = directory;
        this.suffix = "-" + kind + "-" + "0".repeat(Math.max(0, NUMBER_DIGITS - digits.length())) + digits;
        this.options = optionsFrom(settings);
    }

    /** The codec that Hadoop's settings ask for, if any. */
    public static Optional<Codec> codecFrom(Settings settings) {
        return settings.bool("mapreduce.output.fileoutputformat.compress", false)
                ? Optional.of(Codec.from(settings, "mapreduce.output.fileoutputformat.compress.codec", Codec.DEFLATE))
                : Optional.empty();
    }

    /** Creates a file such as {@code part-r-00003.gz}, given {@code part}. */
    public PartFile create(String name, Optional<Codec> codec) throws IOException {
        return createNamed(name + suffix, codec);
    }

    /** Creates a file with exactly this name, and the codec's extension. The name may have slashes. */
    public PartFile createNamed(String name, Optional<Codec> codec) throws IOException {
        FsPath path =
                directory.path().resolve(codec.isPresent() ? name + codec.get().extension() : name);
        if (!path.startsWith(directory.path()) || name.startsWith("/")) {
            throw new BadInputException("The named output '" + name + "' would lie outside the job's output"
                    + " directory. Give it a relative name, such as 'rejected'.");
        }
        if (open.size() == MOST_FILES) {
            throw new BadInputException(
                    "A task may write " + MOST_FILES + " files. Use fewer named outputs, or more reducers.");
        }
        PartFile file = new PartFile(files.create(path, options), codec);
        open.add(file);
        return file;
    }

    /** Completes every file, and returns whether there were any. */
    public boolean finish(TaskMeter meter) throws IOException {
        boolean hasFiles = !open.isEmpty();
        for (; !open.isEmpty(); open.remove()) {
            long length = open.element().finish();
            meter.counter(TaskCounter.BYTES_WRITTEN).add(length);
            meter.fileSystemCounter(directory.scheme(), TaskCounter.BYTES_WRITTEN)
                    .add(length);
        }
        return hasFiles;
    }

    @Override
    public void close() {
        for (PartFile file : open) {
            file.abort();
        }
    }

    /** A job's own settings count even where its tasks share a file system with others. */
    private static CreateOptions optionsFrom(Settings settings) {
        CreateOptions options = CreateOptions.NEW;
        if (settings.optional("dfs.replication").isPresent()) {
            options = options.withReplication(settings.positiveInteger("dfs.replication", 1));
        }
        if (settings.optional("dfs.blocksize").isPresent()) {
            options = options.withBlockSize(settings.size("dfs.blocksize", 0));
        }
        return options;
    }
}
