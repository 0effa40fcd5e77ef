package org.minihadoop.mapreduce.engine.streaming;

import java.io.IOException;
import org.minihadoop.mapreduce.api.Bytes;
import org.minihadoop.mapreduce.engine.record.RecordSink;

/** Cuts a line into a key of so many fields and a value. A line with no more fields than that is all key. */
record LineCut(Bytes separator, int keyFields) {
    void send(Bytes line, RecordSink out) throws IOException {
        int at = line.indexOf(separator, 0);
        for (int field = 1; field < keyFields && at >= 0; field++) {
            at = line.indexOf(separator, at + separator.length());
        }
        int keyEnd = at < 0 ? line.length() : at;
        out.accept(line.slice(0, keyEnd), line.slice(at < 0 ? keyEnd : at + separator.length(), line.length()));
    }
}
