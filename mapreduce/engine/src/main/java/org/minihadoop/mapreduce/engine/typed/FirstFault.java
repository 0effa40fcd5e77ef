package org.minihadoop.mapreduce.engine.typed;

import java.io.IOException;
import java.io.UncheckedIOException;
import org.jspecify.annotations.Nullable;

/**
 * The first failure that the engine threw into a task's own code. That code may catch it, as a mapper that skips bad
 * records does, but a record or a whole spill is lost by then, so the task must fail all the same.
 */
final class FirstFault {
    private @Nullable RuntimeException first;

    /** Returns it, to be thrown. */
    RuntimeException note(RuntimeException fault) {
        first = first == null ? fault : first;
        return fault;
    }

    RuntimeException note(IOException fault) {
        return note(new UncheckedIOException(fault));
    }

    void rethrow() {
        if (first != null) {
            throw first;
        }
    }
}
