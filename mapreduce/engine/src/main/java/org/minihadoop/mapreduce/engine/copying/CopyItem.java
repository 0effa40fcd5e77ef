package org.minihadoop.mapreduce.engine.copying;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import org.minihadoop.common.writable.Writables;
import org.minihadoop.dfs.fs.Location;

/** One file to copy, or one directory to make. */
record CopyItem(Location source, Location target, boolean isDirectory, long length) {
    private static final int LONGEST_PATH = 1 << 16;

    static CopyItem readFrom(DataInput in) throws IOException {
        return new CopyItem(
                Location.parse(Writables.readText(in, LONGEST_PATH)),
                Location.parse(Writables.readText(in, LONGEST_PATH)),
                in.readBoolean(),
                Writables.readNumber(in));
    }

    void writeTo(DataOutput out) throws IOException {
        Writables.writeText(out, source.toString());
        Writables.writeText(out, target.toString());
        out.writeBoolean(isDirectory);
        Writables.writeNumber(out, length);
    }
}
