package org.minihadoop.mapreduce.engine.record;

import java.io.IOException;
import org.minihadoop.mapreduce.api.Bytes;

/** Takes serialized records, and has copied each by the time it returns. */
public interface RecordSink {
    void accept(Bytes key, Bytes value) throws IOException;
}
