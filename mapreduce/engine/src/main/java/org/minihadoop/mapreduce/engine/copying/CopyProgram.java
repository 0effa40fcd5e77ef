package org.minihadoop.mapreduce.engine.copying;

import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.util.Optional;
import org.minihadoop.dfs.client.DfsFileSystem;
import org.minihadoop.dfs.fs.FileOutput;
import org.minihadoop.dfs.fs.FileSystem;
import org.minihadoop.dfs.protocol.FileStatus;
import org.minihadoop.dfs.protocol.FsPath;
import org.minihadoop.mapreduce.api.JobException;
import org.minihadoop.mapreduce.engine.counters.Tally;
import org.minihadoop.mapreduce.engine.record.CursorGroups;
import org.minihadoop.mapreduce.engine.record.RecordSink;
import org.minihadoop.mapreduce.engine.record.ShuffleRules;
import org.minihadoop.mapreduce.engine.task.Front;
import org.minihadoop.mapreduce.engine.task.RunningTask;

/** One map of a copy. Each file is written aside, verified, and only then given its name, so a retry does no harm. */
public final class CopyProgram implements Front.Program {
    /** The directory for unfinished copies, with a slash at its end. */
    static final String PARTIAL_KEY = "minihadoop.distcp.partial";

    private static final String COUNTERS = "DistCp Counters";

    private final RunningTask task;
    private final CopyOptions options;
    private final FsPath partial;

    public CopyProgram(RunningTask task) {
        this.task = task;
        this.options = CopyOptions.from(task.job().settings());
        this.partial = FsPath.parse(task.job().settings().asMap().get(PARTIAL_KEY) + task.attempt());
    }

    @Override
    public void mapToOutput(byte[] split) throws IOException {
        DataInputStream items = new DataInputStream(new ByteArrayInputStream(split));
        while (items.available() > 0) {
            CopyItem item = CopyItem.readFrom(items);
            FileSystem to = task.job().fileSystems().get(item.target());
            if (item.isDirectory()) {
                to.mkdirs(item.target().path());
                counter("Directories").add(1);
            } else {
                copyIfNeeded(
                        task.job().fileSystems().get(item.source()),
                        item.source().path(),
                        to,
                        item.target().path());
            }
            task.meter().advanceTo(1 - (double) items.available() / split.length);
        }
    }

    @Override
    public ShuffleRules shuffleRules() {
        throw mapOnly();
    }

    @Override
    public void map(byte[] split, RecordSink out) {
        throw mapOnly();
    }

    @Override
    public void reduce(CursorGroups groups) {
        throw mapOnly();
    }

    @Override
    public void finish() {}

    private void copyIfNeeded(FileSystem from, FsPath path, FileSystem to, FsPath target) throws IOException {
        FileStatus source = from.status(path);
        Optional<FileStatus> existing = to.find(target);
        JobException.require(
                existing.filter(FileStatus::isDirectory).isEmpty(),
                "Cannot copy the file " + from.locate(path) + " over the directory " + to.locate(target) + ".");
        if (existing.isPresent() && isGoodEnough(from, source, to, existing.get())) {
            counter("Files Skipped").add(1);
            if (options.existing() == CopyOptions.Existing.UPDATE) {
                options.preserved().apply(from, source, to, target);
            }
        } else {
            copy(from, source, to, target);
            counter("Files Copied").add(1);
        }
    }

    private boolean isGoodEnough(FileSystem from, FileStatus source, FileSystem to, FileStatus existing)
            throws IOException {
        return switch (options.existing()) {
            case KEEP -> true;
            case OVERWRITE -> false;
            case UPDATE ->
                source.length() == existing.length()
                        && fingerprint(from, source.path()).equals(fingerprint(to, existing.path()));
        };
    }

    private void copy(FileSystem from, FileStatus source, FileSystem to, FsPath target) throws IOException {
        Tally bytesCopied = counter("Bytes Copied");
        Fingerprint sent;
        try (FileOutput out =
                to.create(partial, options.preserved().createOptions(source, from instanceof DfsFileSystem))) {
            sent = Fingerprint.whileReading(from, source.path(), bytes -> bytesCopied.add(out.write(bytes)));
        }
        JobException.require(
                sent.equals(fingerprint(to, partial)),
                "The copy of " + from.locate(source.path())
                        + " does not match its checksum. Check the disks and network of " + to.locate(target) + ".");
        options.preserved().apply(from, source, to, partial);
        to.mkdirs(target.parent());
        to.replace(partial, target);
    }

    private Fingerprint fingerprint(FileSystem files, FsPath path) throws IOException {
        return Fingerprint.of(files, path, task.meter()::showLife);
    }

    private Tally counter(String name) {
        return task.meter().counter(COUNTERS, name);
    }

    private static IllegalStateException mapOnly() {
        return new IllegalStateException("A copy has no reduces");
    }
}
