package org.minihadoop.shell.fs.copy;

import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.ReadableByteChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.minihadoop.dfs.client.connection.ClientConfig;
import org.minihadoop.dfs.fs.CreateOptions;
import org.minihadoop.dfs.protocol.FileStatus;
import org.minihadoop.shell.fs.operand.Destination;
import org.minihadoop.shell.fs.operand.FileRun;
import org.minihadoop.shell.fs.operand.Item;
import org.minihadoop.shell.fs.operand.Reason;

/** Copies files and trees between any two file systems. */
final class Copier implements Closeable {
    /** A directory that is being copied, and those above it.  */
    private record Ancestry(@Nullable Ancestry parent, FileStatus directory) {
        /** A symbolic link can lead a walk of the local disk back to where it has been. */
        boolean includes(Item other) throws IOException {
            boolean isSame = directory.id() == other.status().id()
                    && Files.isSameFile(Path.of(directory.path().toString()), other.localPath());
            return isSame || (parent != null && parent.includes(other));
        }
    }

    private final FileRun run;
    private final CopyOptions options;
    private final long blockSize;
    private final ProgressBar progress;
    private final Workers workers;
    private final Drafts drafts = new Drafts();

    /** What is done to each directory once all files are in, children first. */
    private final List<FileRun.Step> finishing = new ArrayList<>();

    Copier(FileRun run, CopyOptions options) {
        this.run = run;
        this.options = options;
        blockSize = ClientConfig.from(run.settings()).blockSize();
        progress = new ProgressBar(run.session().console());
        run.beforeEachReport(progress::clear);
        workers = new Workers(options.threads(), options.queueLength());
    }

    /** With {@code moves}, which is for local sources, each file is removed once its copy is safe. */
    void copy(List<Item> sources, Item destination, boolean moves) throws IOException {
        Destination.check(destination, sources.size(), options.overwrite());
        Set<String> names = new HashSet<>();
        for (Item source : sources) {
            if (!names.add(source.path().name())) {
                // It must find the earlier source of this name in place, not race with it.
                workers.awaitAll();
            }
            run.attempt(() -> copy(source, Destination.targetOf(source, destination), null, moves));
        }
        workers.awaitAll();
        for (FileRun.Step step : finishing) {
            run.attempt(step);
        }
    }

    void copyStandardInput(Item destination) throws IOException {
        Item target = destination.placeFor("-");
        Destination.check(target, 1, options.overwrite());
        requireReplaceable(target);
        ReadableByteChannel in =
                Slice.all(Channels.newChannel(run.session().console().in()), progress);
        drafts.publish(target, options.direct(), draft -> draft.write(creation(target), out -> out.transferFrom(in)));
    }

    @Override
    public void close() {
        try (drafts;
                progress) {
            workers.close();
        }
    }

    private void copy(Item source, Item target, @Nullable Ancestry ancestry, boolean moves) throws IOException {
        if (source.isDirectory()) {
            if (ancestry != null && source.location().isLocal() && ancestry.includes(source)) {
                throw source.failure("Is a link to a directory that contains it");
            }
            copyDirectory(source, target, ancestry, moves);
            return;
        }
        requireReplaceable(target);
        if (source.location().equals(target.location()) && (options.direct() || moves)) {
            throw source.failure("Is both source and target");
        }
        progress.expect(source.status().length());
        workers.submit(() -> run.attempt(() -> copyFile(source, target, moves)));
    }

    private void copyDirectory(Item source, Item target, @Nullable Ancestry above, boolean moves) throws IOException {
        if (target.exists() && !target.isDirectory()) {
            throw target.failure(Reason.NOT_DIRECTORY);
        }
        List<Item> children = source.children();
        Map<String, FileStatus> present = new HashMap<>();
        if (target.exists()) {
            target.files().list(target.path()).forEach(entry -> present.put(entry.name(), entry));
        } else {
            target.files().mkdirs(target.path());
        }
        Ancestry ancestry = new Ancestry(above, source.status());
        // Moving a link to a directory removes the link, not what it leads to.
        boolean movesChildren = moves && !Files.isSymbolicLink(source.localPath());
        run.forEach(children, child -> {
            String name = child.path().name();
            copy(child, target.child(name, Optional.ofNullable(present.get(name))), ancestry, movesChildren);
        });
        finishing.add(() -> finish(source, target, moves && !run.hasFailed()));
    }

    private void copyFile(Item source, Item target, boolean moves) throws IOException {
        drafts.publish(target, options.direct(), new FileCopy(source, creation(target), options, progress)::into);
        if (options.writeChecksumFiles()) {
            ChecksumFile.write(target.localPath());
        }
        finish(source, target, moves);
    }

    private void finish(Item source, Item target, boolean moves) throws IOException {
        for (Preserved attribute : options.preserved()) {
            attribute.copy(source, target);
        }
        if (moves) {
            source.files().delete(source.path());
        }
    }

    private void requireReplaceable(Item target) throws IOException {
        if (target.isDirectory() || (target.exists() && !options.overwrite())) {
            throw target.failure(Reason.EXISTS);
        }
    }

    private CreateOptions creation(Item target) {
        CreateOptions creation =
                (target.exists() ? CreateOptions.OVERWRITE : CreateOptions.NEW).withBlockSize(blockSize);
        return options.singleReplica() ? creation.withReplication(1) : creation;
    }
}
