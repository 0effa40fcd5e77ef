package org.minihadoop.mapreduce.engine.encoding;

import java.io.IOException;
import java.util.Map;
import org.minihadoop.dfs.sequencefile.WritableType;
import org.minihadoop.mapreduce.api.Bytes;
import org.minihadoop.mapreduce.api.Nothing;
import org.minihadoop.mapreduce.api.Text;

/** Stores a job's type as the Writable that is most like it, and any other as a BytesWritable of its encoding. */
public final class WritableEncoding<T> {
    private static final Map<Class<?>, WritableType> WRITABLES = Map.of(
            Text.class, WritableType.TEXT,
            String.class, WritableType.TEXT,
            Nothing.class, WritableType.NULL,
            Boolean.class, WritableType.BOOLEAN,
            Byte.class, WritableType.BYTE,
            Short.class, WritableType.SHORT,
            Integer.class, WritableType.INT,
            Long.class, WritableType.LONG,
            Float.class, WritableType.FLOAT,
            Double.class, WritableType.DOUBLE);

    private final Class<T> type;
    private final Encoding<T> encoding;
    private final WritableType writable;

    private WritableEncoding(Class<T> type, WritableType writable) {
        this.type = type;
        this.encoding = Encoding.of(type);
        this.writable = writable;
    }

    public static <T> WritableEncoding<T> of(Class<T> type) {
        return new WritableEncoding<>(type, WRITABLES.getOrDefault(type, WritableType.BYTES));
    }

    /** For reading a file that holds this class of Hadoop's. */
    public static <T> WritableEncoding<T> reading(Class<T> type, String storedClass) throws IOException {
        WritableType stored = WritableType.named(storedClass);
        WritableType wanted = of(type).writable;
        boolean fits = stored == wanted
                || (stored == WritableType.VARIABLE_INT && wanted == WritableType.INT)
                || (stored == WritableType.VARIABLE_LONG && wanted == WritableType.LONG);
        if (!fits) {
            throw new IOException("it holds " + storedClass + " where the job expects " + type.getSimpleName());
        }
        return new WritableEncoding<>(type, stored);
    }

    public WritableType writable() {
        return writable;
    }

    public byte[] write(T value) throws IOException {
        boolean isBytes = writable == WritableType.TEXT || writable == WritableType.BYTES;
        return writable.write(isBytes ? encoding.encode(value).toByteArray() : value);
    }

    public T read(byte[] serialized) throws IOException {
        Object value = writable.read(serialized);
        return value instanceof byte[] bytes ? encoding.decode(Bytes.of(bytes)) : type.cast(value);
    }
}
