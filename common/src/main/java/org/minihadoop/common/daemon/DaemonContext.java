package org.minihadoop.common.daemon;

import java.util.function.Consumer;
import org.minihadoop.common.storage.Storage;

/**
 * What a daemon takes from its surroundings, so that a test can stand in for each part.
 *
 * @param onFatalError told when the daemon cannot go on safely; a process exits, a test fails
 */
public record DaemonContext(Storage storage, Clock clock, Consumer<Throwable> onFatalError) {
    public static DaemonContext system(Consumer<Throwable> onFatalError) {
        return new DaemonContext(Storage.disk(), Clock.system(), onFatalError);
    }
}
