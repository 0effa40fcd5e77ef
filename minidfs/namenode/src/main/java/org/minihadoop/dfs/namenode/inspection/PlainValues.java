package org.minihadoop.dfs.namenode.inspection;

import java.lang.reflect.RecordComponent;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.minihadoop.dfs.protocol.Mode;
import org.minihadoop.dfs.protocol.ValueEncoding;
import org.minihadoop.dfs.protocol.XAttr;

/** Turns stored records into maps, lists, numbers and strings, so that a new edit or field shows with no code here. */
final class PlainValues {
    private PlainValues() {}

    static Map<String, @Nullable Object> fieldsOf(Record record) {
        Map<String, @Nullable Object> fields = new LinkedHashMap<>();
        for (RecordComponent component : record.getClass().getRecordComponents()) {
            try {
                fields.put(component.getName(), of(component.getAccessor().invoke(record)));
            } catch (ReflectiveOperationException e) {
                throw new IllegalStateException("Stored records are public", e);
            }
        }
        return fields;
    }

    static @Nullable Object of(Object value) {
        if (value instanceof Optional<?> optional) {
            return optional.map(PlainValues::of).orElse(null);
        }
        if (value instanceof List<?> list) {
            return list.stream().map(PlainValues::of).toList();
        }
        if (value instanceof byte[] bytes) {
            return ValueEncoding.HEX.encode(bytes);
        }
        if (value instanceof Mode || value instanceof XAttr.Name) {
            return value.toString();
        }
        return value instanceof Record record ? fieldsOf(record) : value;
    }
}
