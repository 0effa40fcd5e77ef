package org.minihadoop.mapreduce.engine.typed;

import java.io.IOException;
import org.jspecify.annotations.Nullable;
import org.minihadoop.dfs.sequencefile.SequenceReader;
import org.minihadoop.mapreduce.api.Input;
import org.minihadoop.mapreduce.api.KeyValue;
import org.minihadoop.mapreduce.engine.encoding.WritableEncoding;
import org.minihadoop.mapreduce.engine.input.PartStream;
import org.minihadoop.mapreduce.engine.input.RecordReader;

/** The records of a part of a SequenceFile, as a job's types. */
final class SequenceRecords<K, V> implements RecordReader<KeyValue<K, V>> {
    private final PartStream in;
    private final SequenceReader reader;
    private final WritableEncoding<K> keys;
    private final WritableEncoding<V> values;

    SequenceRecords(PartStream in, Input.SequenceFiles<K, V> types) throws IOException {
        this.in = in;
        try {
            in.rewind();
            reader = new SequenceReader(in, in.start(), in.end(), in.longestRecord());
            keys = WritableEncoding.reading(types.keyType(), reader.header().keyClass());
            values = WritableEncoding.reading(types.valueType(), reader.header().valueClass());
        } catch (IOException e) {
            throw in.failure(e);
        }
    }

    @Override
    public @Nullable KeyValue<K, V> next() throws IOException {
        try {
            return reader.next() ? new KeyValue<>(keys.read(reader.key()), values.read(reader.value())) : null;
        } catch (IOException e) {
            throw in.failure(e);
        }
    }

    @Override
    public long offset() {
        return reader.offset();
    }
}
