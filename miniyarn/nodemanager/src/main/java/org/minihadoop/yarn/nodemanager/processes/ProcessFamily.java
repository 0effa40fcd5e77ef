package org.minihadoop.yarn.nodemanager.processes;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.minihadoop.yarn.nodemanager.host.Host;
import org.minihadoop.yarn.nodemanager.host.ProcessInfo;
import org.minihadoop.yarn.protocol.ContainerId;

/**
 * A container's processes: the session that it started in, whatever descends from that, and any daemon that has left
 * both behind but still carries the container's mark in its environment.
 *
 * @param leader the id of the first process, and so of the session
 * @param startTicks when the leader started; no member is older
 */
public record ProcessFamily(ContainerId container, long leader, long startTicks) {
    public static final String MARK_VARIABLE = "MINIHADOOP_CONTAINER";

    private static final long NO_LEADER = -1;

    /** The family of a process that has just been started, and may already have ended. */
    public static ProcessFamily ledBy(ContainerId container, long leader, Host host) {
        Optional<ProcessInfo> eldest = host.process(leader)
                .or(() -> host.process(ProcessHandle.current().pid()));
        return new ProcessFamily(container, leader, eldest.orElseThrow().startTicks());
    }

    /** A family whose leader is unknown or long gone, so that its id may be a stranger's by now. */
    static ProcessFamily byMarkAlone(ContainerId container, long startTicks) {
        return new ProcessFamily(container, NO_LEADER, startTicks);
    }

    public List<ProcessInfo> membersAmong(ProcessTable table) {
        boolean isLeaderIdReused = table.find(leader)
                .filter(process -> process.startTicks() != startTicks)
                .isPresent();
        List<ProcessInfo> founders = new ArrayList<>();
        for (ProcessInfo process : table.processes()) {
            boolean isInSession = !isLeaderIdReused && (process.id() == leader || process.session() == leader);
            if (isInSession
                    || (process.startTicks() >= startTicks
                            && table.isDetachedWith(process, MARK_VARIABLE + "=" + container))) {
                founders.add(process);
            }
        }
        return table.withRelatives(founders);
    }
}
