package org.minihadoop.shell.cluster;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.ThreadLocalRandom;
import org.minihadoop.common.settings.Settings;

/** Finds ports on which nothing listens. */
final class FreePorts {
    // Below Linux's ephemeral range, where any outgoing connection could take a port while its daemon is down.
    private static final int LOWEST = 10_000;
    private static final int HIGHEST = 32_767;
    private static final int ATTEMPTS = 1000;

    private final Set<Integer> claimed = new HashSet<>();
    private final int nodes;

    FreePorts(int nodes) {
        this.nodes = nodes;
    }

    /** The setting as it is if its ports are free and not Hadoop's defaults, else with others. */
    String choose(ClusterPort port, Settings settings) throws IOException {
        int count = Member.isPerNode(port.owner()) ? nodes : 1;
        int current = port.number(settings);
        if (current == 0 || (current != port.number(Settings.empty()) && claim(current, count))) {
            return port.value(settings);
        }
        for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
            int first = ThreadLocalRandom.current().nextInt(LOWEST, HIGHEST - (count - 1) * ClusterPort.NODE_STRIDE);
            if (claim(first, count)) {
                return port.valueWithNumber(settings, first);
            }
        }
        throw new IOException("Found no free port for " + port.key() + " in " + ATTEMPTS + " tries.");
    }

    static boolean isFree(int port) {
        try (ServerSocket probe = new ServerSocket(port, 1, InetAddress.getLoopbackAddress())) {
            return probe.isBound();
        } catch (IOException | IllegalArgumentException e) {
            return false;
        }
    }

    private boolean claim(int first, int count) {
        for (int node = 0; node < count; node++) {
            int port = first + node * ClusterPort.NODE_STRIDE;
            if (!claimed.add(port) || !isFree(port)) {
                return false;
            }
        }
        return true;
    }
}
