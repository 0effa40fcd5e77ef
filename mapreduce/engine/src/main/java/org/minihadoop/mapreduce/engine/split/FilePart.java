package org.minihadoop.mapreduce.engine.split;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.minihadoop.common.writable.Writables;
import org.minihadoop.dfs.compression.Codec;
import org.minihadoop.dfs.fs.Location;

/** The bytes of a file from {@code start} up to {@code end}. Only the client knows their hosts. */
public record FilePart(Location file, long start, long end, long fileLength, List<String> hosts) {
    private static final int LONGEST_PATH = 1 << 16;

    public static FilePart readFrom(DataInput in) throws IOException {
        Location file = Location.parse(Writables.readText(in, LONGEST_PATH));
        return new FilePart(
                file, Writables.readNumber(in), Writables.readNumber(in), Writables.readNumber(in), List.of());
    }

    public void writeTo(DataOutput out) throws IOException {
        Writables.writeText(out, file.toString());
        Writables.writeNumber(out, start);
        Writables.writeNumber(out, end);
        Writables.writeNumber(out, fileLength);
    }

    public long length() {
        return end - start;
    }

    public boolean isWholeFile() {
        return length() == fileLength;
    }

    /** What the file's name says. An empty file has nothing to decompress, whatever its name. */
    public Optional<Codec> codec() {
        return fileLength == 0 ? Optional.empty() : Codec.ofFileName(file.path().name());
    }
}
