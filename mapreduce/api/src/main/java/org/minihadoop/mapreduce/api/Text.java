package org.minihadoop.mapreduce.api;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Text as the bytes that were read, usually UTF-8. Nothing is decoded until {@link #toString}, so other encodings pass
 * through a job unharmed. Like any {@link Bytes} it is a view that the engine reuses: {@link #copy} what you keep.
 */
public final class Text extends Bytes {
    private static final long serialVersionUID = 1;

    /** Null while a loop over {@link #words} is using it, so that a nested loop gets its own. */
    transient @Nullable Words idleWords;

    /** Empty text, to be pointed somewhere with {@link #set}. */
    public Text() {}

    public static Text of(String text) {
        return of(text.getBytes(UTF_8));
    }

    /** A view of the whole array, which is not copied. */
    public static Text of(byte[] array) {
        Text text = new Text();
        text.set(array, 0, array.length);
        return text;
    }

    /**
     * The runs of bytes between spaces, tabs, form feeds and line breaks. Each word is valid until the next is taken.
     */
    public Iterable<Text> words() {
        return new Iterable<>() {
            @Override
            public Iterator<Text> iterator() {
                Words words = idleWords == null ? new Words(Text.this) : idleWords;
                idleWords = null;
                words.restart();
                return words;
            }
        };
    }

    /** Views of the fields between separators, the empty ones too. The separator is plain text, not a pattern. */
    public List<Text> split(String separator) {
        if (separator.isEmpty()) {
            throw new IllegalArgumentException("The separator is empty.");
        }
        Text wanted = of(separator);
        List<Text> fields = new ArrayList<>();
        int start = 0;
        for (int end = indexOf(wanted, 0); end >= 0; end = indexOf(wanted, start)) {
            fields.add(slice(start, end));
            start = end + wanted.length;
        }
        fields.add(slice(start, length));
        return fields;
    }

    @Override
    public Text slice(int from, int to) {
        Objects.checkFromToIndex(from, to, length);
        Text slice = new Text();
        slice.set(array, offset + from, to - from);
        return slice;
    }

    @Override
    public Text copy() {
        return of(toByteArray());
    }

    /** The bytes decoded as UTF-8. */
    @Override
    public String toString() {
        return new String(array, offset, length, UTF_8);
    }
}
