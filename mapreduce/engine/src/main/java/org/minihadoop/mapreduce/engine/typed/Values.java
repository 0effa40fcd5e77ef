package org.minihadoop.mapreduce.engine.typed;

import java.io.IOException;
import java.util.Iterator;
import java.util.NoSuchElementException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.minihadoop.mapreduce.api.JobException;
import org.minihadoop.mapreduce.engine.record.Groups;

/** The values of a group, which stream past once. */
final class Values<V> implements Iterable<V> {
    private final Groups groups;
    private final ShuffleCoding<?, V> coding;
    private final FirstFault fault;
    private final Walk walk = new Walk();
    private boolean isTaken;
    private long count;

    Values(Groups groups, ShuffleCoding<?, V> coding, FirstFault fault) {
        this.groups = groups;
        this.coding = coding;
        this.fault = fault;
    }

    void startGroup() {
        isTaken = false;
        walk.left = 0;
    }

    /** How many values have been read, of all groups. */
    long count() {
        return count;
    }

    @Override
    public Iterator<V> iterator() {
        JobException.require(
                !isTaken, "A reducer can walk over a key's values only once. Copy them into a list if they are few.");
        isTaken = true;
        return walk;
    }

    private final class Walk implements Iterator<V> {
        private @Nullable V value;
        /** How many more times the value comes. */
        private long left;

        @Override
        public boolean hasNext() {
            return left > 0 || advance();
        }

        @Override
        public V next() {
            if (!hasNext()) {
                throw new NoSuchElementException();
            }
            left--;
            return Objects.requireNonNull(value);
        }

        private boolean advance() {
            try {
                if (!groups.nextValue()) {
                    return false;
                }
            } catch (IOException e) {
                throw fault.note(e);
            } catch (RuntimeException e) {
                throw fault.note(e);
            }
            value = coding.valueOf(groups);
            // An array is the one kind of value that a reducer might change.
            left = value instanceof byte[] ? 1 : 1L + groups.skipRepeats();
            count += left;
            return true;
        }
    }
}
