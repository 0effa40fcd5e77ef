package org.minihadoop.mapreduce.engine.typed;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.minihadoop.mapreduce.engine.split.FilePart;
import org.minihadoop.mapreduce.engine.split.Split;
import org.minihadoop.mapreduce.engine.split.SplitSizes;

/**
 * What one map reads.
 *
 * @param source which of the job's inputs it is from
 * @param parts none for an input of ranges
 * @param range for an input of ranges, which of them
 */
record MapInput(int source, List<FilePart> parts, int range) {
    static MapInput from(byte[] description) throws IOException {
        DataInputStream in = new DataInputStream(new ByteArrayInputStream(description));
        int source = in.readInt();
        List<FilePart> parts = new ArrayList<>();
        for (int left = in.readInt(); left > 0; left--) {
            parts.add(FilePart.readFrom(in));
        }
        return new MapInput(source, parts, in.readInt());
    }

    Split toSplit() throws IOException {
        ByteArrayOutputStream description = new ByteArrayOutputStream();
        DataOutputStream out = new DataOutputStream(description);
        out.writeInt(source);
        out.writeInt(parts.size());
        for (FilePart part : parts) {
            part.writeTo(out);
        }
        out.writeInt(range);
        return new Split(description.toByteArray(), length(), SplitSizes.hostsOf(parts));
    }

    long length() {
        long length = 0;
        for (FilePart part : parts) {
            length += part.length();
        }
        return length;
    }
}
