package org.minihadoop.common.daemon;

import java.io.Closeable;
import java.io.IOException;
import java.util.concurrent.CompletableFuture;

/** A running server. It has no static state, so many fit in one JVM, and closing it leaves no thread behind. */
public interface Daemon extends Closeable {
    /** Completes once a master listens, or once a node's master has taken it in. */
    CompletableFuture<Void> ready();

    /**
     * Ends what would outlive the process, which is about to exit after a fatal error. It is not {@link #close} by default,
     * since a daemon whose state is in doubt had better write nothing more.
     */
    default void closeAfterFatalError() throws IOException {}
}
