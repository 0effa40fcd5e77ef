package org.minihadoop.mapreduce.engine.encoding;

import static java.nio.charset.StandardCharsets.UTF_8;

import org.minihadoop.mapreduce.api.Bytes;
import org.minihadoop.mapreduce.api.Text;
import org.minihadoop.mapreduce.engine.record.ByteSink;
import org.minihadoop.mapreduce.engine.record.Octets;

/**
 * Bytes and text. By themselves they are just their bytes. Where something follows they end in a zero, and a zero or a
 * one inside them is written as a one and then itself plus one, which keeps their order.
 */
abstract class ByteStrings<T> extends Encoding<T> {
    private static final int END = 0;
    private static final int ESCAPE = 1;

    private final ByteSink unescaped = new ByteSink();

    /** A value that owns this array. */
    abstract T own(byte[] array);

    @Override
    public abstract Bytes encode(T value);

    @Override
    public T decode(Bytes bytes) {
        return own(bytes.toByteArray());
    }

    @Override
    public final void write(T value, ByteSink out) {
        Bytes bytes = encode(value);
        byte[] array = bytes.array();
        int start = bytes.offset();
        int end = start + bytes.length();
        for (int at = findSpecial(array, start, end); at < end; at = findSpecial(array, start, end)) {
            out.write(array, start, at - start);
            out.write(ESCAPE);
            out.write(array[at] + 1);
            start = at + 1;
        }
        out.write(array, start, end - start);
        out.write(END);
    }

    @Override
    final T read(ByteSource in) {
        byte[] plain = in.readUpTo(findSpecial(in.array(), in.position(), in.end()));
        if (in.read() == END) {
            return own(plain);
        }
        unescaped.copyOf(Bytes.of(plain));
        for (int next = ESCAPE; next != END; next = in.read()) {
            unescaped.write(next == ESCAPE ? in.read() - 1 : next);
        }
        return own(unescaped.bytes().toByteArray());
    }

    /** Where the first zero or one is, or else the end. It looks at eight bytes a step. */
    private static int findSpecial(byte[] array, int from, int end) {
        for (int at = from; at < end; at += Long.BYTES) {
            long bytes = Octets.getLongOrLess(array, at);
            long found = (bytes - 2 * Octets.EACH_BYTE) & ~bytes & Octets.HIGH_BITS;
            if (found != 0) {
                return Math.min(end, at + (Long.numberOfTrailingZeros(found) >>> 3));
            }
        }
        return end;
    }

    /** {@link Bytes} or {@link Text}, which go in and out as views, with no copy. */
    static final class Views extends ByteStrings<Bytes> {
        private final Bytes view;

        Views(Bytes view) {
            this.view = view;
        }

        @Override
        Bytes own(byte[] array) {
            return view instanceof Text ? Text.of(array) : Bytes.of(array);
        }

        @Override
        public Bytes encode(Bytes value) {
            return value;
        }

        @Override
        public Bytes decode(Bytes bytes) {
            view.set(bytes.array(), bytes.offset(), bytes.length());
            return view;
        }
    }

    static final class Strings extends ByteStrings<String> {
        private final ByteSink encoded = new ByteSink();

        @Override
        String own(byte[] array) {
            return new String(array, UTF_8);
        }

        @Override
        public Bytes encode(String value) {
            byte[] bytes = value.getBytes(UTF_8);
            encoded.clear();
            encoded.write(bytes, 0, bytes.length);
            return encoded.bytes();
        }

        @Override
        public String decode(Bytes bytes) {
            return new String(bytes.array(), bytes.offset(), bytes.length(), UTF_8);
        }
    }

    static final class ByteArrays extends ByteStrings<byte[]> {
        @Override
        byte[] own(byte[] array) {
            return array;
        }

        @Override
        public Bytes encode(byte[] value) {
            return Bytes.of(value);
        }
    }
}
