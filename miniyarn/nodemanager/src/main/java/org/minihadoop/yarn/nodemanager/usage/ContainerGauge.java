package org.minihadoop.yarn.nodemanager.usage;

import java.io.IOException;
import java.util.List;
import org.minihadoop.yarn.heartbeat.NodeUsage.ContainerUsage;
import org.minihadoop.yarn.nodemanager.disks.TreeSize;
import org.minihadoop.yarn.nodemanager.host.Host;
import org.minihadoop.yarn.nodemanager.host.ProcessInfo;
import org.minihadoop.yarn.nodemanager.launch.RunningContainer;
import org.minihadoop.yarn.nodemanager.processes.ProcessTable;
import org.minihadoop.yarn.protocol.Grant;
import org.minihadoop.yarn.protocol.Utilization;

/** The successive measurements of one container. */
final class ContainerGauge {
    private static final int SAMPLES_PER_DISK_WALK = 10;

    private final Host host;
    private final Grant grant;
    private final RunningContainer.Footprint footprint;
    private long lastCpuTicks;
    private long memoryBytes;
    private long largestProcessBytes;
    private long diskBytes;
    private int samples;
    private int samplesOverLimit;

    ContainerGauge(Host host, Grant grant, RunningContainer.Footprint footprint) {
        this.host = host;
        this.grant = grant;
        this.footprint = footprint;
    }

    ContainerUsage sample(ProcessTable table, double secondsSinceLast) throws IOException {
        List<ProcessInfo> members = footprint.processes().membersAmong(table);
        measureMemory(members);
        long cpuTicks = members.stream().mapToLong(ProcessInfo::cpuTicks).sum();
        double cores = Math.max(0, cpuTicks - lastCpuTicks) / (secondsSinceLast * Host.TICKS_PER_SECOND);
        lastCpuTicks = cpuTicks;
        if (samples++ % SAMPLES_PER_DISK_WALK == 0) {
            diskBytes = TreeSize.of(footprint.workspace().workingDirectory())
                    + TreeSize.of(footprint.workspace().logs());
        }
        return new ContainerUsage(grant.id(), new Utilization((int) (memoryBytes >> 20), (float) cores), diskBytes);
    }

    /** A process that is starting another counts twice for an instant, so a sum must be too high twice running. */
    boolean isOverMemory() {
        return largestProcessBytes > limitBytes() || samplesOverLimit >= 2;
    }

    String describeExcess() {
        String setting = grant.isMaster()
                ? "yarn.app.mapreduce.am.resource.mb for a MapReduce job's master"
                : "mapreduce.map.memory.mb or mapreduce.reduce.memory.mb for a MapReduce job, --memory for yarn run";
        return "The container was killed: it used " + Math.floorDiv(memoryBytes + (1 << 20) - 1, 1 << 20)
                + " MB of physical memory, over its limit of "
                + grant.resources().memoryMegabytes() + " MB. Ask for larger containers (" + setting + ").";
    }

    private void measureMemory(List<ProcessInfo> members) {
        memoryBytes = 0;
        largestProcessBytes = 0;
        for (ProcessInfo member : members) {
            long bytes = host.residentBytes(member.id());
            memoryBytes += bytes;
            largestProcessBytes = Math.max(largestProcessBytes, bytes);
        }
        if (memoryBytes > limitBytes() && largestProcessBytes <= limitBytes()) {
            // Forked processes share pages, which that sum counts once for each.
            memoryBytes = members.stream()
                    .mapToLong(member -> host.proportionalBytes(member.id()))
                    .sum();
        }
        samplesOverLimit = memoryBytes > limitBytes() ? samplesOverLimit + 1 : 0;
    }

    private long limitBytes() {
        return grant.resources().memoryMegabytes() << 20;
    }
}
