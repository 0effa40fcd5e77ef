package org.minihadoop.mapreduce.engine.encoding;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.minihadoop.mapreduce.api.JobException;
import org.minihadoop.mapreduce.engine.record.ByteSink;

/** Records and lists, which sort by each part in turn. */
final class Composites {
    private static final int ABSENT = 0;
    private static final int PRESENT = 1;

    private Composites() {}

    /** A component that is not primitive begins with a byte that says whether it is null. */
    static final class Records extends Encoding<Object> {
        private final RecordShape shape;
        private final List<Encoding<Object>> components;
        private final boolean[] isPrimitive;

        Records(Class<?> type, List<Encoding<Object>> components) {
            this.shape = RecordShape.of(type);
            this.components = components;
            this.isPrimitive = new boolean[components.size()];
            for (int i = 0; i < isPrimitive.length; i++) {
                isPrimitive[i] = type.getRecordComponents()[i].getType().isPrimitive();
            }
        }

        @Override
        public void write(Object record, ByteSink out) {
            for (int i = 0; i < isPrimitive.length; i++) {
                Object component = shape.component(record, i);
                if (!isPrimitive[i]) {
                    out.write(component == null ? ABSENT : PRESENT);
                }
                if (component != null) {
                    components.get(i).write(component, out);
                }
            }
        }

        @Override
        Object read(ByteSource in) {
            @Nullable Object[] values = new Object[isPrimitive.length];
            for (int i = 0; i < values.length; i++) {
                values[i] = isPrimitive[i] || in.read() == PRESENT
                        ? components.get(i).read(in)
                        : null;
            }
            return shape.create(values);
        }
    }

    /** A byte before each element, and another at the end. */
    static final class Lists extends Encoding<List<Object>> {
        private final Encoding<Object> elements;

        Lists(Encoding<Object> elements) {
            this.elements = elements;
        }

        @Override
        public void write(List<Object> list, ByteSink out) {
            for (Object element : list) {
                JobException.require(element != null, "A list in a key or value holds null.");
                out.write(PRESENT);
                elements.write(element, out);
            }
            out.write(ABSENT);
        }

        @Override
        List<Object> read(ByteSource in) {
            List<Object> list = new ArrayList<>();
            while (in.read() == PRESENT) {
                list.add(elements.read(in));
            }
            return Collections.unmodifiableList(list);
        }
    }
}
