package org.minihadoop.mapreduce.engine.typed;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.NotSerializableException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.ObjectStreamClass;
import java.io.OutputStream;
import java.io.Serializable;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.minihadoop.mapreduce.api.Bytes;
import org.minihadoop.mapreduce.api.JobException;
import org.minihadoop.mapreduce.api.JobPlan;
import org.minihadoop.mapreduce.engine.encoding.RecordShape;

/**
 * What a job's workers are sent, by Java serialization, which is what lets its steps be lambdas.
 *
 * @param sideFiles full locations
 * @param boundaries for a total order, the first key of each partition after the first
 */
record Definition(JobPlan.Steps<?, ?> steps, List<String> sideFiles, List<Bytes> boundaries) {
    byte[] toBytes() throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ObjectOutputStream out = new Writing(bytes)) {
            out.writeObject(this);
        } catch (NotSerializableException e) {
            throw new JobException("The job's functions refer to a " + e.getMessage() + ", which cannot be sent to"
                    + " the workers. Make it Serializable, or create it in setUp. A lambda in an instance method"
                    + " refers to 'this' if it uses a field.");
        }
        return bytes.toByteArray();
    }

    static Definition from(byte[] bytes, ClassLoader loader) throws IOException {
        try (ObjectInputStream in = new Reading(new ByteArrayInputStream(bytes), loader)) {
            return (Definition) in.readObject();
        } catch (ClassNotFoundException e) {
            throw new JobException("The job needs the class " + e.getMessage()
                    + ", which is in none of its jars. Add the jar that has it with -libjars.");
        }
    }

    /**
     * Stands in for a record. It lets a job use records that are not Serializable, and spares a new JVM the method
     * handles that the JDK would spin to read one.
     */
    private static final class RecordImage implements Serializable {
        private static final long serialVersionUID = 1;

        private final Class<?> type;

        @SuppressWarnings("serial") // Each is written in its turn, or refused by name.
        private final @Nullable Object[] components;

        RecordImage(Record record) {
            RecordShape shape = RecordShape.of(record.getClass());
            type = record.getClass();
            components = new Object[shape.size()];
            for (int i = 0; i < components.length; i++) {
                components[i] = shape.component(record, i);
            }
        }

        private Object readResolve() {
            return RecordShape.of(type).create(components);
        }
    }

    private static final class Writing extends ObjectOutputStream {
        Writing(OutputStream out) throws IOException {
            super(out);
            enableReplaceObject(true);
        }

        @Override
        protected Object replaceObject(Object object) {
            return object instanceof Record record ? new RecordImage(record) : object;
        }
    }

    private static final class Reading extends ObjectInputStream {
        private final ClassLoader loader;

        Reading(InputStream in, ClassLoader loader) throws IOException {
            super(in);
            this.loader = loader;
        }

        @Override
        protected Class<?> resolveClass(ObjectStreamClass description) throws IOException, ClassNotFoundException {
            try {
                return Class.forName(description.getName(), false, loader);
            } catch (ClassNotFoundException e) {
                // Primitive types, and this package's classes, which a user's loader does not see.
                return super.resolveClass(description);
            }
        }
    }
}
