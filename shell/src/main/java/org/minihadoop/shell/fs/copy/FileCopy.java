package org.minihadoop.shell.fs.copy;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.channels.ReadableByteChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.minihadoop.common.daemon.Futures;
import org.minihadoop.common.daemon.Threads;
import org.minihadoop.dfs.client.DfsFileSystem;
import org.minihadoop.dfs.fs.CreateOptions;
import org.minihadoop.dfs.fs.FileInput;
import org.minihadoop.shell.fs.operand.Item;

/** Copies the bytes of one file into a draft. A large file goes in several parts at once, each of whole blocks. */
record FileCopy(Item source, CreateOptions creation, CopyOptions options, ProgressBar progress) {
    private static final int MOST_PARTS = 4;
    private static final long LEAST_PART_BYTES = 32 << 20;
    private static final int BUFFER_BYTES = 512 << 10;

    @FunctionalInterface
    private interface PartWriter {
        void write(int part, ReadableByteChannel bytes) throws IOException;
    }

    void into(Drafts.Draft draft) throws IOException {
        long length = source.status().length();
        long blockSize = creation.blockSize().orElseThrow();
        long share = Math.max(LEAST_PART_BYTES, divideUp(length, Math.min(MOST_PARTS, options.threads())));
        long partBytes = divideUp(share, blockSize) * blockSize;
        int parts = (int) divideUp(length, partBytes);
        if (parts <= 1 || Drafts.isDevice(draft.files(), draft.path())) {
            whole(draft);
        } else if (draft.files() instanceof DfsFileSystem distributed) {
            joinedFromParts(draft, distributed, parts, partBytes);
        } else {
            atLocalOffsets(draft, parts, partBytes);
        }
    }

    private void whole(Drafts.Draft draft) throws IOException {
        try (FileInput in = source.open(options.verifyChecksums())) {
            draft.write(creation, out -> {
                if (draft.files() instanceof DfsFileSystem) {
                    out.transferFrom(Slice.all(in, progress));
                } else {
                    progress.advance(out.transferFrom(in));
                }
            });
        }
    }

    private void joinedFromParts(Drafts.Draft draft, DfsFileSystem files, int parts, long partBytes)
            throws IOException {
        List<Drafts.Draft> rest =
                Stream.generate(draft::sibling).limit(parts - 1).toList();
        try {
            inParts(
                    parts,
                    partBytes,
                    (part, bytes) ->
                            (part == 0 ? draft : rest.get(part - 1)).write(creation, out -> out.transferFrom(bytes)));
            files.concat(draft.path(), rest.stream().map(Drafts.Draft::path).toList());
            rest.forEach(Drafts.Draft::keep);
        } finally {
            for (Drafts.Draft part : rest) {
                part.close();
            }
        }
    }

    private void atLocalOffsets(Drafts.Draft draft, int parts, long partBytes) throws IOException {
        draft.write(creation, out -> {});
        try (FileChannel file = FileChannel.open(Path.of(draft.path().toString()), StandardOpenOption.WRITE)) {
            inParts(parts, partBytes, (part, bytes) -> {
                ByteBuffer buffer = ByteBuffer.allocateDirect(BUFFER_BYTES);
                for (long position = part * partBytes; bytes.read(buffer.clear()) >= 0; position += buffer.limit()) {
                    writeAt(file, position, buffer.flip());
                }
            });
        }
    }

    /** Writers of one file take turns in the kernel anyway, and there they spin while they wait. */
    private synchronized void writeAt(FileChannel file, long position, ByteBuffer bytes) throws IOException {
        while (bytes.hasRemaining()) {
            file.write(bytes, position + bytes.position());
        }
    }

    /** Waits for every part, even after one has failed, so that none is still writing when the drafts are removed. */
    private void inParts(int parts, long partBytes, PartWriter writer) throws IOException {
        List<FileInput> inputs = new ArrayList<>();
        try {
            // All are opened before any is read, which leaves a file that is being replaced little time to differ.
            for (int part = 0; part < parts; part++) {
                inputs.add(source.open(options.verifyChecksums()));
                inputs.get(part).seek(part * partBytes);
            }
            CompletableFuture<?>[] writes = IntStream.range(0, parts)
                    .mapToObj(part -> Futures.supply(task -> Threads.start("copy-part", task), () -> {
                        writer.write(
                                part,
                                new Slice(inputs.get(part), part == parts - 1 ? Long.MAX_VALUE : partBytes, progress));
                        return part;
                    }))
                    .toArray(CompletableFuture<?>[]::new);
            Futures.await(CompletableFuture.allOf(writes));
        } finally {
            for (FileInput input : inputs) {
                input.close();
            }
        }
    }

    private static long divideUp(long dividend, long divisor) {
        return (dividend + divisor - 1) / divisor;
    }
}
