package org.minihadoop.common.daemon;

import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import org.minihadoop.common.error.ClusterException;

/** What a daemon has opened, closed in reverse order when it stops or when its start fails half-way. */
public final class Resources implements Closeable {
    /** Opens the parts of something, adding each as it goes. */
    @FunctionalInterface
    public interface Opener<T> {
        T open(Resources resources) throws IOException;
    }

    private final Deque<AutoCloseable> opened = new ArrayDeque<>();

    /** Runs the opener, and closes what it had added if it fails. On success the result owns the resources. */
    public static <T> T open(Opener<T> opener) throws IOException {
        Resources resources = new Resources();
        try {
            return opener.open(resources);
        } catch (IOException | RuntimeException failure) {
            try (resources) {
                throw failure;
            }
        }
    }

    public synchronized <T extends AutoCloseable> T add(T resource) {
        opened.push(resource);
        return resource;
    }

    /** Closes everything, whatever fails, and then throws the first failure. */
    @Override
    public synchronized void close() throws IOException {
        Exception first = null;
        while (!opened.isEmpty()) {
            try {
                opened.pop().close();
            } catch (Exception failure) {
                if (first == null) {
                    first = failure;
                } else {
                    first.addSuppressed(failure);
                }
            }
        }
        if (first != null) {
            throw ClusterException.from(first);
        }
    }
}
