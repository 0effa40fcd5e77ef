package org.minihadoop.dfs.web;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.WritableByteChannel;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import org.minihadoop.common.error.ClusterException;
import org.minihadoop.common.error.ErrorCode;
import org.minihadoop.common.http.Response;
import org.minihadoop.common.http.ResponseStream;
import org.minihadoop.common.settings.Settings;
import org.minihadoop.dfs.client.FileSystems;
import org.minihadoop.dfs.client.reading.FileChecksum;
import org.minihadoop.dfs.fs.CreateOptions;
import org.minihadoop.dfs.fs.FileInput;
import org.minihadoop.dfs.fs.FileOutput;
import org.minihadoop.dfs.protocol.FileStatus;
import org.minihadoop.dfs.protocol.FsPath;
import org.minihadoop.dfs.protocol.Mode;

/** The operations that move a file's bytes, in constant memory. A DataNode serves them. */
final class Transfers {
    private static final int FILE_MODE = 0644;
    private static final int BUFFER_BYTES = 256 * 1024;

    private Transfers() {}

    static Response carryOut(Call call, Settings settings) throws IOException {
        return switch (call.operation()) {
            case OPEN -> open(call);
            case CREATE -> create(call, settings);
            case APPEND -> append(call);
            case GETFILECHECKSUM -> checksum(call.files().checksum(call.path(), FileChecksum.Kind.MD5MD5CRC));
            default -> throw call.operation().notServedHere();
        };
    }

    private static Response open(Call call) throws IOException {
        long offset = call.query().bytes("offset").orElse(0);
        long most = call.query().bytes("length").orElse(Long.MAX_VALUE);
        FileInput in = call.files().open(call.path());
        if (offset > 0 && offset >= in.length()) {
            in.close();
            throw new ClusterException(
                    ErrorCode.FAILED,
                    "Offset=" + offset + " out of the range [0, " + in.length() + ") of " + call.path());
        }
        long length = Math.min(most, in.length() - offset);
        return Response.stream(length, out -> send(in, offset, length, out)).thenClose(in);
    }

    private static void send(FileInput in, long offset, long length, ResponseStream out) throws IOException {
        if (offset + length == in.length()) {
            in.seek(offset);
            in.transferTo((WritableByteChannel) out);
            return;
        }
        ByteBuffer buffer = ByteBuffer.allocate((int) Math.min(length, BUFFER_BYTES));
        for (long sent = 0; sent < length; sent += out.write(buffer.flip())) {
            in.readFully(offset + sent, buffer.clear().limit((int) Math.min(length - sent, BUFFER_BYTES)));
        }
    }

    private static Response create(Call call, Settings settings) throws IOException {
        CreateOptions options = createOptions(call.query());
        FsPath path = call.path();
        Optional<FileStatus> replaced =
                options.overwrite() ? call.files().find(path).filter(FileStatus::isFile) : Optional.empty();
        if (replaced.isPresent()) {
            call.files().checkAccess(path, Mode.WRITE);
        }
        // A file that is to be replaced stays whole until its successor is.
        FsPath upload = replaced.isPresent() ? path.parent().child("." + UUID.randomUUID() + "._COPYING_") : path;
        FileOutput out = call.files().create(upload, options);
        try {
            receive(call.request().body(), out);
            out.close();
            if (replaced.isPresent()) {
                call.files().replace(upload, path);
            }
        } catch (IOException broken) {
            // Closing it would pass off half an upload as the whole file.
            out.abort();
            call.files().delete(upload);
            throw broken;
        }
        String rawPath = call.request().target().split("\\?", 2)[0].substring(WebHdfs.ROOT.length());
        return Replies.empty(
                Replies.CREATED, Map.of("Location", settings.string(FileSystems.DEFAULT_KEY, "") + rawPath));
    }

    private static CreateOptions createOptions(Query query) throws ClusterException {
        Set<String> flags = query.flags("createflag", "CREATE", "OVERWRITE", "SYNC_BLOCK");
        boolean overwrite = query.bool("overwrite", false) || flags.contains("OVERWRITE");
        CreateOptions options =
                (overwrite ? CreateOptions.OVERWRITE : CreateOptions.NEW).withMode(query.permission(FILE_MODE));
        if (!query.bool("createparent", true)) {
            options = options.inExistingDirectory();
        }
        if (query.replication().isPresent()) {
            options = options.withReplication((int) query.replication().getAsLong());
        }
        return query.bytes("blocksize").isPresent()
                ? options.withBlockSize(query.bytes("blocksize").getAsLong())
                : options;
    }

    private static Response append(Call call) throws IOException {
        try (FileOutput out = call.files().append(call.path())) {
            receive(call.request().body(), out);
        }
        return Replies.done();
    }

    private static void receive(InputStream body, FileOutput out) throws IOException {
        byte[] buffer = new byte[BUFFER_BYTES];
        for (int count = body.read(buffer); count >= 0; count = body.read(buffer)) {
            out.write(buffer, 0, count);
        }
    }

    private static Response checksum(FileChecksum checksum) {
        return Replies.json(
                "FileChecksum",
                Map.of(
                        "algorithm",
                        checksum.algorithm(),
                        "bytes",
                        checksum.hex(),
                        "length",
                        checksum.hex().length() / 2));
    }
}
