package org.minihadoop.yarn.nodemanager.processes;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.minihadoop.yarn.nodemanager.host.Host;
import org.minihadoop.yarn.nodemanager.host.ProcessInfo;

/** The machine's processes at one moment, and how they are related. */
public final class ProcessTable {
    private final Host host;
    private final long ownId = ProcessHandle.current().pid();
    private final Map<Long, ProcessInfo> byId = new HashMap<>();
    private final Map<Long, List<ProcessInfo>> byParent = new HashMap<>();
    private final Map<Long, List<ProcessInfo>> bySession = new HashMap<>();

    public ProcessTable(Host host) throws IOException {
        this.host = host;
        for (ProcessInfo process : host.processes()) {
            byId.put(process.id(), process);
            byParent.computeIfAbsent(process.parent(), id -> new ArrayList<>()).add(process);
            bySession
                    .computeIfAbsent(process.session(), id -> new ArrayList<>())
                    .add(process);
        }
        // For its first instant a container's leader is still in our own session, which must not make us its family.
        find(ownId).ifPresent(own -> bySession.remove(own.session()));
    }

    Collection<ProcessInfo> processes() {
        return byId.values();
    }

    Optional<ProcessInfo> find(long id) {
        return Optional.ofNullable(byId.get(id));
    }

    /** Whether a process has parted from whoever started it, and has this variable. No other's environment is read. */
    boolean isDetachedWith(ProcessInfo process, String assignment) {
        ProcessInfo parent = byId.get(process.parent());
        boolean isDetached = parent == null || (parent.session() != process.session() && parent.id() != ownId);
        return isDetached && host.hasVariable(process.id(), assignment);
    }

    /** These processes, their descendants, and all that share a session with any of them. */
    List<ProcessInfo> withRelatives(List<ProcessInfo> founders) {
        Set<ProcessInfo> members = new LinkedHashSet<>();
        Set<Long> sessions = new HashSet<>();
        Deque<ProcessInfo> found = new ArrayDeque<>(founders);
        while (!found.isEmpty()) {
            ProcessInfo process = found.remove();
            if (members.add(process)) {
                found.addAll(byParent.getOrDefault(process.id(), List.of()));
                if (sessions.add(process.session())) {
                    found.addAll(bySession.getOrDefault(process.session(), List.of()));
                }
            }
        }
        return List.copyOf(members);
    }
}
