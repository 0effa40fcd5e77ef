package org.minihadoop.mapreduce.engine.input;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.util.Locale;
import java.util.Optional;
import org.minihadoop.common.error.ClusterException;
import org.minihadoop.common.error.ErrorCode;
import org.minihadoop.dfs.client.FileSystems;
import org.minihadoop.dfs.compression.Bzip2Part;
import org.minihadoop.dfs.compression.Codec;
import org.minihadoop.dfs.fs.FileInput;
import org.minihadoop.dfs.fs.Location;
import org.minihadoop.mapreduce.engine.split.FilePart;
import org.minihadoop.mapreduce.engine.split.InputFile;

/**
 * A file from the start of a part on, decompressed if its name says so. It does not stop at the part's end, where a
 * record may be half read. Its failures name the file.
 */
public final class PartStream extends InputStream {
    private final FilePart part;
    private final FileInput file;
    private final Optional<Codec> codec;
    private final InputStream content;
    private final Reading reading;
    private long reportedPosition;

    /**
     * What the reading of a part shares with its task.
     *
     * @param longestRecord in bytes
     * */
    public record Reading(FileSystems fileSystems, int longestRecord, Progress progress) {}

    /** Told of the bytes that are read from each file. */
    public interface Progress {
        Progress IGNORED = new Progress() {};

        default void read(Location file, long bytes) {}
    }

    private PartStream(FilePart part, FileInput file, Optional<Codec> codec, Reading reading) throws IOException {
        this.part = part;
        this.file = file;
        this.codec = codec;
        this.reading = reading;
        this.reportedPosition = part.start();
        try {
            if (part.start() > 0) {
                file.seek(part.start());
            }
            if (codec.isEmpty()) {
                content = file;
            } else if (part.isWholeFile()) {
                content = codec.get().decompress(file);
            } else {
                content = new Bzip2Part(file, part.start(), part.end());
            }
        } catch (IOException e) {
            file.close();
            throw failure(e);
        }
    }

    public static PartStream open(FilePart part, Reading reading) throws IOException {
        FileInput file = reading.fileSystems().get(part.file()).open(part.file().path());
        return new PartStream(part, file, part.codec(), reading);
    }

    /** Whether lines can be read from any part of this file. */
    public static boolean canSplitLines(InputFile file) {
        return file.whole().codec().orElse(Codec.BZIP2) == Codec.BZIP2;
    }

    public FilePart part() {
        return part;
    }

    /** The offset of this stream's first byte. Those of a compressed file count from the start of the part. */
    public long start() {
        return codec.isEmpty() ? part.start() : 0;
    }

    /** The offset at which the part ends; for a compressed file the largest long, until the stream has passed it. */
    public long end() {
        if (codec.isEmpty()) {
            return part.end();
        }
        return content instanceof Bzip2Part blocks ? blocks.ownedBytes() : Long.MAX_VALUE;
    }

    public int longestRecord() {
        return reading.longestRecord();
    }

    /** Before any reading, goes back to the start of a file whose header a later part needs. */
    public void rewind() throws IOException {
        if (part.start() > 0) {
            file.seek(0);
            reportedPosition = 0;
        }
    }

    @Override
    public long skip(long count) throws IOException {
        if (codec.isPresent()) {
            return super.skip(count);
        }
        long skipped = file.skip(count);
        reportedPosition += skipped;
        return skipped;
    }

    @Override
    public int read() throws IOException {
        byte[] one = new byte[1];
        return read(one, 0, 1) < 0 ? -1 : one[0] & 0xff;
    }

    @Override
    public int read(byte[] into, int offset, int length) throws IOException {
        try {
            int count = content.read(into, offset, length);
            reading.progress().read(part.file(), file.position() - reportedPosition);
            reportedPosition = file.position();
            return count;
        } catch (IOException e) {
            throw failure(e);
        }
    }

    @Override
    public void close() throws IOException {
        content.close();
    }

    /** Says which file could not be read, unless the file system already has. */
    public ClusterException failure(IOException cause) {
        if (cause instanceof ClusterException known) {
            return known;
        }
        String format = codec.isEmpty() ? "" : " as " + codec.get().name().toLowerCase(Locale.ROOT);
        String why = cause instanceof EOFException
                ? "it is cut short"
                : ClusterException.from(cause).getMessage();
        return new ClusterException(
                ErrorCode.FAILED,
                "Cannot read " + part.file() + format + ": " + why + ". Replace the file, or take it out of the input.",
                cause);
    }
}
