package org.minihadoop.mapreduce.engine.encoding;

import org.minihadoop.mapreduce.api.Bytes;
import org.minihadoop.mapreduce.engine.record.ByteSink;

/**
 * Turns values of one type into bytes that sort as the values do, so that the engine never needs the values. It reuses
 * its buffers: a result is valid until the next call.
 */
public abstract class Encoding<T> {
    private final ByteSink sink = new ByteSink();
    private final ByteSource source = new ByteSource();

    /** @throws JobException for a type that has no encoding */
    @SuppressWarnings("unchecked") // Encodings picks by this very type.
    public static <T> Encoding<T> of(Class<T> type) {
        return (Encoding<T>) new Encodings().of(type);
    }

    /** Writes a value so that it shows its own end, and another may follow. */
    public abstract void write(T value, ByteSink out);

    /** Reads what {@link #write} wrote, as a value that is safe to keep. */
    abstract T read(ByteSource in);

    /** Reads what {@link #write} wrote at the start of these bytes. */
    public final T read(Bytes bytes) {
        source.reset(bytes);
        return read(source);
    }

    /** A value by itself, whose length the engine keeps. */
    public Bytes encode(T value) {
        sink.clear();
        write(value, sink);
        return sink.bytes();
    }

    /** Undoes {@link #encode}. The result may be a view of the bytes. */
    public T decode(Bytes bytes) {
        return read(bytes);
    }
}
