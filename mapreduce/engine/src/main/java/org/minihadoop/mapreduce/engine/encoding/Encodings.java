package org.minihadoop.mapreduce.engine.encoding;

import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.minihadoop.mapreduce.api.Bytes;
import org.minihadoop.mapreduce.api.JobException;
import org.minihadoop.mapreduce.api.Nothing;
import org.minihadoop.mapreduce.api.Text;
import org.minihadoop.mapreduce.engine.record.ByteSink;

/** Finds the encoding of a type. */
final class Encodings {
    private final Set<Class<?>> enclosingRecords = new HashSet<>();

    Encoding<?> of(Type type) {
        if (type instanceof ParameterizedType list && list.getRawType() == List.class) {
            return new Composites.Lists(untyped(list.getActualTypeArguments()[0]));
        }
        if (!(type instanceof Class<?> plain)) {
            throw unsupported(type);
        }
        if (plain == Text.class || plain == Bytes.class) {
            return new ByteStrings.Views(plain == Text.class ? new Text() : new Bytes());
        }
        if (plain == Nothing.class) {
            return new NoBytes();
        }
        if (plain.isEnum()) {
            Object[] constants = plain.getEnumConstants();
            return new WholeNumbers.Converted<>(
                    value -> ((Enum<?>) value).ordinal(), number -> constants[(int) number]);
        }
        return plain.isRecord() ? ofRecord(plain) : ofJdkType(plain);
    }

    private static Encoding<?> ofJdkType(Class<?> type) {
        return switch (type.getName()) {
            case "java.lang.String" -> new ByteStrings.Strings();
            case "[B" -> new ByteStrings.ByteArrays();
            case "java.lang.Long", "long" -> new WholeNumbers.Longs();
            case "java.lang.Integer", "int" -> new WholeNumbers.Converted<Integer>(value -> value, n -> (int) n);
            case "java.lang.Short", "short" -> new WholeNumbers.Converted<Short>(value -> value, n -> (short) n);
            case "java.lang.Byte", "byte" -> new WholeNumbers.Converted<Byte>(value -> value, n -> (byte) n);
            case "java.lang.Character", "char" -> new WholeNumbers.Converted<Character>(value -> value, n -> (char) n);
            case "java.lang.Boolean", "boolean" ->
                new WholeNumbers.Converted<Boolean>(value -> value ? 1 : 0, n -> n != 0);
            case "java.lang.Double", "double" ->
                new WholeNumbers.Converted<Double>(
                        value -> ordered(Double.doubleToLongBits(value)), n -> Double.longBitsToDouble(ordered(n)));
            case "java.lang.Float", "float" ->
                new WholeNumbers.Converted<Float>(
                        value -> ordered(Float.floatToIntBits(value)), n -> Float.intBitsToFloat(ordered((int) n)));
            default -> throw unsupported(type);
        };
    }

    /** A negative number's bits grow as it falls, so all but the sign are flipped. Doing so twice undoes it. */
    private static long ordered(long bits) {
        return bits < 0 ? bits ^ Long.MAX_VALUE : bits;
    }

    private static int ordered(int bits) {
        return bits < 0 ? bits ^ Integer.MAX_VALUE : bits;
    }

    private Encoding<?> ofRecord(Class<?> type) {
        if (!enclosingRecords.add(type)) {
            throw new JobException(
                    "The record " + type.getName() + " contains itself, so it cannot be a key or value.");
        }
        List<Encoding<Object>> components = new ArrayList<>();
        for (RecordComponent component : type.getRecordComponents()) {
            components.add(untyped(component.getGenericType()));
        }
        enclosingRecords.remove(type);
        return new Composites.Records(type, components);
    }

    @SuppressWarnings("unchecked") // It is given only values of that type.
    private Encoding<Object> untyped(Type type) {
        return (Encoding<Object>) of(type);
    }

    private static JobException unsupported(Type type) {
        return new JobException(type.getTypeName() + " cannot be a key or value, or part of one. Use Text, Bytes,"
                + " String, byte[], a number, a boolean, an enum, or a record of those and of lists of them.");
    }

    private static final class NoBytes extends Encoding<Nothing> {
        @Override
        public void write(Nothing value, ByteSink out) {}

        @Override
        Nothing read(ByteSource in) {
            return Nothing.NOTHING;
        }
    }
}
