package org.minihadoop.dfs.namenode.operations;

import java.util.List;
import java.util.Optional;
import org.minihadoop.common.error.ClusterException;
import org.minihadoop.dfs.namenode.namespace.Edit;

/**
 * The edits that a call makes, and its answer.
 *
 * @param answer worked out once the edits are applied. Without one the call is parked, and decided again later.
 */
public record Decision<T>(List<Edit> edits, Optional<Answer<T>> answer) {
    /** For a call that answers with the inode that it changed, and changed none. */
    public static final long NO_INODE = 0;

    @FunctionalInterface
    public interface Answer<T> {
        T get() throws ClusterException;
    }

    @FunctionalInterface
    public interface Step<A, B> {
        B apply(A from) throws ClusterException;
    }

    public static <T> Decision<T> of(T answer, List<Edit> edits) {
        return new Decision<>(edits, Optional.of(() -> answer));
    }

    public static <T> Decision<T> unchanged(T answer) {
        return of(answer, List.of());
    }

    public static <T> Decision<T> notYet() {
        return notYet(List.of());
    }

    public static <T> Decision<T> notYet(List<Edit> edits) {
        return new Decision<>(edits, Optional.empty());
    }

    public <U> Decision<U> map(Step<T, U> step) {
        return new Decision<>(edits, answer.map(before -> () -> step.apply(before.get())));
    }
}
