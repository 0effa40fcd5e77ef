package org.minihadoop.dfs.sequencefile;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;

/** Prints a SequenceFile as {@code dfs -text} does: a line for each record, with a tab between key and value. */
public final class SequenceText {
    private static final int LONGEST_RECORD = 1 << 28;

    private SequenceText() {}

    public static void copy(InputStream file, OutputStream text) throws IOException {
        SequenceReader reader = new SequenceReader(file, 0, Long.MAX_VALUE, LONGEST_RECORD);
        WritableType keys = WritableType.named(reader.header().keyClass());
        WritableType values = WritableType.named(reader.header().valueClass());
        OutputStream out = new BufferedOutputStream(text);
        while (reader.next()) {
            out.write(keys.toText(reader.key()));
            out.write('\t');
            out.write(values.toText(reader.value()));
            out.write('\n');
        }
        out.flush();
    }
}
