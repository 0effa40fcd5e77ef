package org.minihadoop.mapreduce.engine.encoding;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import org.jspecify.annotations.Nullable;
import org.minihadoop.mapreduce.api.Bytes;
import org.minihadoop.mapreduce.api.Nothing;
import org.minihadoop.mapreduce.api.OutputFormat;
import org.minihadoop.mapreduce.engine.output.PartFile;

/** Writes records as lines of fields. */
public final class TextEncoding implements OutputFormat.Writer<Object, Object> {
    private final PartFile out;
    private final Bytes separator;
    private final byte[] digits = new byte[Long.toString(Long.MIN_VALUE).length()];

    public TextEncoding(PartFile out, Bytes separator) {
        this.out = out;
        this.separator = separator;
    }

    @Override
    public void write(@Nullable Object key, @Nullable Object value) throws IOException {
        writeField(key);
        if (isPresent(key) && isPresent(value)) {
            out.write(separator);
        }
        writeField(value);
        out.write('\n');
    }

    private void writeField(@Nullable Object field) throws IOException {
        if (field instanceof Bytes bytes) {
            out.write(bytes);
        } else if (field instanceof Long number && number >= 0) {
            writeDigits(number);
        } else if (field instanceof byte[] bytes) {
            out.write(bytes);
        } else if (field instanceof Record record) {
            writeComponents(record);
        } else if (isPresent(field)) {
            out.write(String.valueOf(field).getBytes(UTF_8));
        }
    }

    private void writeComponents(Record record) throws IOException {
        RecordShape shape = RecordShape.of(record.getClass());
        for (int i = 0; i < shape.size(); i++) {
            if (i > 0) {
                out.write(separator);
            }
            writeField(shape.component(record, i));
        }
    }

    private void writeDigits(long number) throws IOException {
        int at = digits.length;
        do {
            digits[--at] = (byte) ('0' + number % 10);
            number /= 10;
        } while (number > 0);
        out.write(digits, at, digits.length - at);
    }

    private static boolean isPresent(@Nullable Object field) {
        return field != null && field != Nothing.NOTHING;
    }
}
