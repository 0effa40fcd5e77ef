package org.minihadoop.yarn.nodemanager.usage;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.minihadoop.common.daemon.EventThread;
import org.minihadoop.common.error.ClusterException;
import org.minihadoop.common.settings.Settings;
import org.minihadoop.yarn.heartbeat.NodeUsage;
import org.minihadoop.yarn.heartbeat.NodeUsage.ContainerUsage;
import org.minihadoop.yarn.nodemanager.containers.ContainerManager;
import org.minihadoop.yarn.nodemanager.host.Host;
import org.minihadoop.yarn.nodemanager.launch.RunningContainer;
import org.minihadoop.yarn.nodemanager.processes.ProcessTable;
import org.minihadoop.yarn.protocol.ExitStatus;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Samples a node at a steady pace. With no container running it reads only the network's counters. */
public final class UsageMonitor implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(UsageMonitor.class);

    private final Host host;
    private final ContainerManager containers;
    private final boolean enforcesMemory;
    private final EventThread thread;
    private Map<RunningContainer, ContainerGauge> gauges = Map.of();
    private Host.@Nullable Traffic lastTraffic;
    private long lastNanos = System.nanoTime();
    private volatile NodeUsage latest = NodeUsage.NONE;

    public UsageMonitor(Settings settings, Host host, ContainerManager containers, Consumer<Throwable> onFatalError) {
        Duration interval = settings.positiveDuration(
                "yarn.nodemanager.container-monitor.interval-ms", MILLISECONDS, Duration.ofSeconds(1));
        this.host = host;
        this.containers = containers;
        this.enforcesMemory = settings.bool("yarn.nodemanager.pmem-check-enabled", true);
        this.thread = new EventThread("nodemanager-usage", onFatalError);
        thread.every(interval, this::sample);
    }

    public NodeUsage latest() {
        return latest;
    }

    @Override
    public void close() {
        thread.close();
    }

    private void sample() {
        long nanos = System.nanoTime();
        double seconds = (nanos - lastNanos) / 1e9;
        lastNanos = nanos;
        try {
            List<ContainerUsage> usages = sampleContainers(seconds);
            Host.Traffic traffic = host.traffic();
            Host.Traffic before = Objects.requireNonNullElse(lastTraffic, traffic);
            lastTraffic = traffic;
            latest = new NodeUsage(
                    usages,
                    rate(traffic.receivedBytes() - before.receivedBytes(), seconds),
                    rate(traffic.sentBytes() - before.sentBytes(), seconds));
        } catch (IOException e) {
            LOG.warn("Cannot measure this node: {}", ClusterException.from(e).getMessage());
        }
    }

    private List<ContainerUsage> sampleContainers(double seconds) throws IOException {
        Map<RunningContainer, ContainerGauge> current = new LinkedHashMap<>();
        for (RunningContainer container : containers.running()) {
            container
                    .footprint()
                    .ifPresent(footprint -> current.put(
                            container,
                            gauges.getOrDefault(container, new ContainerGauge(host, container.grant(), footprint))));
        }
        gauges = current;
        if (current.isEmpty()) {
            return List.of();
        }
        ProcessTable table = new ProcessTable(host);
        List<ContainerUsage> usages = new ArrayList<>();
        for (Map.Entry<RunningContainer, ContainerGauge> entry : current.entrySet()) {
            ContainerGauge gauge = entry.getValue();
            usages.add(gauge.sample(table, seconds));
            if (enforcesMemory && gauge.isOverMemory()) {
                entry.getKey().end(ExitStatus.OVER_MEMORY, gauge.describeExcess());
            }
        }
        return usages;
    }

    /** The counters go back when an interface is removed. */
    private static long rate(long bytes, double seconds) {
        return (long) (Math.max(0, bytes) / seconds);
    }
}
