package org.minihadoop.yarn.resourcemanager.applications;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.minihadoop.yarn.protocol.AttemptId;
import org.minihadoop.yarn.protocol.AttemptReport;
import org.minihadoop.yarn.protocol.ContainerId;
import org.minihadoop.yarn.protocol.Grant;
import org.minihadoop.yarn.protocol.Lifetime;
import org.minihadoop.yarn.protocol.MasterAddress;

/** One run of an application's master. */
final class Attempt {
    final AttemptId id;
    final Mailbox mailbox = new Mailbox();
    /** Containers that its master held before a restart, until the nodes have had their time to report them. */
    final List<ContainerId> unaccountedFor = new ArrayList<>();

    AttemptReport.State state = AttemptReport.State.SCHEDULED;
    String diagnostics = "";
    MasterAddress address = MasterAddress.UNKNOWN;
    Lifetime lifetime;
    /** Null until it is granted, and always for an unmanaged master. */
    @Nullable
    Grant master;
    /** With this ResourceManager: a master that outlives one registers again with the next. */
    boolean isRegistered;

    long heardNanos;

    Attempt(AttemptId id, long startMillis) {
        this.id = id;
        this.lifetime = Lifetime.since(startMillis);
    }

    boolean runsIn(ContainerId container) {
        return master != null && master.id().equals(container);
    }

    void end(AttemptReport.State endState, String why, long nowMillis) {
        state = endState;
        diagnostics = why;
        lifetime = lifetime.until(nowMillis);
    }

    AttemptReport report() {
        return new AttemptReport(
                id,
                state,
                diagnostics,
                address,
                master == null ? Optional.empty() : Optional.of(master.id()),
                lifetime);
    }
}
