package org.minihadoop.dfs.sequencefile;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.HexFormat;
import org.minihadoop.common.writable.Writables;

/** Hadoop's own Writables. Their values here are boxed numbers and booleans, or bytes: none for a NullWritable. */
public enum WritableType {
    TEXT("Text"),
    BYTES("BytesWritable"),
    NULL("NullWritable"),
    BOOLEAN("BooleanWritable"),
    BYTE("ByteWritable"),
    SHORT("ShortWritable"),
    INT("IntWritable"),
    VARIABLE_INT("VIntWritable"),
    LONG("LongWritable"),
    VARIABLE_LONG("VLongWritable"),
    FLOAT("FloatWritable"),
    DOUBLE("DoubleWritable");

    private final String className;

    WritableType(String simpleName) {
        this.className = "org.apache.hadoop.io.".concat(simpleName);
    }

    public static WritableType named(String className) throws IOException {
        for (WritableType type : values()) {
            if (type.className.equals(className)) {
                return type;
            }
        }
        throw new IOException("it holds " + className + ", and only Hadoop's text, bytes and numbers can be read");
    }

    public String className() {
        return className;
    }

    public Object read(byte[] serialized) throws IOException {
        DataInputStream in = new DataInputStream(new ByteArrayInputStream(serialized));
        return switch (this) {
            case TEXT -> Writables.readBytes(in, serialized.length);
            case BYTES -> {
                in.readInt();
                yield Arrays.copyOfRange(serialized, Integer.BYTES, serialized.length);
            }
            case NULL -> serialized;
            case BOOLEAN -> in.readBoolean();
            case BYTE -> in.readByte();
            case SHORT -> in.readShort();
            case INT -> in.readInt();
            case VARIABLE_INT -> (int) Writables.readNumber(in);
            case LONG -> in.readLong();
            case VARIABLE_LONG -> Writables.readNumber(in);
            case FLOAT -> in.readFloat();
            case DOUBLE -> in.readDouble();
        };
    }

    public byte[] write(Object value) throws IOException {
        ByteArrayOutputStream serialized = new ByteArrayOutputStream();
        DataOutputStream out = new DataOutputStream(serialized);
        switch (this) {
            case TEXT -> Writables.writeBytes(out, (byte[]) value);
            case BYTES -> {
                out.writeInt(((byte[]) value).length);
                out.write((byte[]) value);
            }
            case NULL -> {}
            case BOOLEAN -> out.writeBoolean((Boolean) value);
            case BYTE -> out.writeByte((Byte) value);
            case SHORT -> out.writeShort((Short) value);
            case INT -> out.writeInt((Integer) value);
            case LONG -> out.writeLong((Long) value);
            case VARIABLE_INT, VARIABLE_LONG -> Writables.writeNumber(out, ((Number) value).longValue());
            case FLOAT -> out.writeFloat((Float) value);
            case DOUBLE -> out.writeDouble((Double) value);
        }
        return serialized.toByteArray();
    }

    /** The value as Hadoop prints it. */
    public byte[] toText(byte[] serialized) throws IOException {
        return switch (this) {
            case TEXT -> (byte[]) read(serialized);
            case BYTES ->
                HexFormat.ofDelimiter(" ").formatHex((byte[]) read(serialized)).getBytes(UTF_8);
            case NULL -> "(null)".getBytes(UTF_8);
            default -> read(serialized).toString().getBytes(UTF_8);
        };
    }
}
