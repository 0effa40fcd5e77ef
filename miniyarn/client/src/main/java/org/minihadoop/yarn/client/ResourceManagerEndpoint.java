package org.minihadoop.yarn.client;

import java.io.InterruptedIOException;
import java.time.Duration;
import java.util.concurrent.TimeUnit;
import org.minihadoop.common.rpc.RpcEndpoint;
import org.minihadoop.common.settings.Settings;
import org.minihadoop.yarn.protocol.YarnProtocols;

/** How clients reach the ResourceManager, and how they wait for one that cannot tell them of a change. */
final class ResourceManagerEndpoint {
    /** The longest that a call asks to be held back; well under the time after which it is given up. */
    static final Duration LONGEST_WAIT = Duration.ofSeconds(30);

    private static final Duration POLL_INTERVAL = Duration.ofMillis(100);

    private ResourceManagerEndpoint() {}

    /** Once it has answered, calls outwait its restart. */
    static RpcEndpoint of(Settings settings, YarnProtocols.Port port, String protocol) {
        Duration patience = settings.duration(
                "yarn.resourcemanager.connect.max-wait.ms", TimeUnit.MILLISECONDS, Duration.ofMinutes(15));
        return RpcEndpoint.of("ResourceManager", port.address(settings), protocol)
                .withPatience(patience);
    }

    static int waitMillis(Duration wanted) {
        return (int) (wanted.compareTo(LONGEST_WAIT) < 0 ? wanted : LONGEST_WAIT).toMillis();
    }

    static void pauseBetweenPolls() throws InterruptedIOException {
        try {
            Thread.sleep(POLL_INTERVAL.toMillis());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("Interrupted while waiting for the ResourceManager");
        }
    }
}
