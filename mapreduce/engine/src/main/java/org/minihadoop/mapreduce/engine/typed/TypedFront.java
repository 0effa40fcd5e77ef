package org.minihadoop.mapreduce.engine.typed;

import java.io.IOException;
import org.minihadoop.mapreduce.engine.task.Front;
import org.minihadoop.mapreduce.engine.task.RunningTask;

/** Runs jobs that were written on our Java API. */
public final class TypedFront implements Front {
    private final byte[] definition;
    private final ClassLoader loader;

    public TypedFront(byte[] definition, ClassLoader loader) {
        this.definition = definition;
        this.loader = loader;
    }

    @Override
    public Program load(RunningTask task) throws IOException {
        Definition fresh = Definition.from(definition, loader);
        return new TypedProgram<>(fresh, fresh.steps(), task);
    }
}
