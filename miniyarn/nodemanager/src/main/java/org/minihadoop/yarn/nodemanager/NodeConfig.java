package org.minihadoop.yarn.nodemanager;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.List;
import org.minihadoop.common.rpc.ListenAddress;
import org.minihadoop.common.settings.Settings;
import org.minihadoop.yarn.nodemanager.host.Host;
import org.minihadoop.yarn.protocol.NodeId;
import org.minihadoop.yarn.protocol.Resource;
import org.minihadoop.yarn.shuffle.ShuffleProtocol;

/** Where a NodeManager listens, and what it offers to containers. */
record NodeConfig(
        ListenAddress address,
        ListenAddress httpAddress,
        ListenAddress shuffleAddress,
        Resource capacity,
        Duration killGrace,
        long cacheBytes) {
    private static final String SERVICES_KEY = "yarn.nodemanager.aux-services";
    private static final String SHUFFLE_PORT_KEY = "mapreduce.shuffle.port";
    private static final int DETECT = -1;

    static NodeConfig from(Settings settings, Host host) throws IOException {
        if (!settings.list(SERVICES_KEY, ShuffleProtocol.SERVICE_NAME).equals(List.of(ShuffleProtocol.SERVICE_NAME))) {
            throw settings.invalid(
                    SERVICES_KEY, ShuffleProtocol.SERVICE_NAME + ", the one service that MiniHadoop has");
        }
        String hostName = settings.string("yarn.nodemanager.hostname", "127.0.0.1");
        ListenAddress address = ListenAddress.from(settings, "yarn.nodemanager.address", hostName + ":0");
        int shufflePort = settings.integer(SHUFFLE_PORT_KEY, 13562, 0, 65535);
        return new NodeConfig(
                address,
                ListenAddress.from(settings, "yarn.nodemanager.webapp.address", hostName + ":8042"),
                new ListenAddress(
                        SHUFFLE_PORT_KEY,
                        new InetSocketAddress(address.address().getAddress(), shufflePort)),
                new Resource(
                        amount(settings, "yarn.nodemanager.resource.memory-mb", (int)
                                ((host.memoryBytes() >> 20) * 3 / 4)),
                        amount(
                                settings,
                                "yarn.nodemanager.resource.cpu-vcores",
                                Math.max(8, Runtime.getRuntime().availableProcessors()))),
                settings.duration(
                        "yarn.nodemanager.sleep-delay-before-sigkill.ms", MILLISECONDS, Duration.ofMillis(250)),
                settings.number("yarn.nodemanager.localizer.cache.target-size-mb", 10240, 0, Integer.MAX_VALUE) << 20);
    }

    /** The host as it was given, since that is what masters dial and what is matched with the hosts of blocks. */
    NodeId idAt(int port) {
        return new NodeId(address.address().getHostString(), port);
    }

    private static int amount(Settings settings, String key, int detected) {
        int amount = settings.integer(key, DETECT, DETECT, Integer.MAX_VALUE);
        return amount == DETECT ? detected : amount;
    }
}
