package org.minihadoop.common.daemon;

import java.io.Closeable;
import java.util.concurrent.CompletableFuture;

/** A running server. It has no static state, so many fit in one JVM, and closing it leaves no thread behind. */
public interface Daemon extends Closeable {
    /** Completes once a master listens, or once a node's master has taken it in. */
    CompletableFuture<Void> ready();
}
