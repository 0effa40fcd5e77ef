package org.minihadoop.mapreduce.engine.record;

import java.io.IOException;

/** Replaces each key's values with fewer that mean the same. */
public interface Combiner {
    void combine(Groups groups, RecordSink out) throws IOException;
}
