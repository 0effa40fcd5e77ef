package org.minihadoop.yarn.resourcemanager.applications;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Consumer;
import org.minihadoop.common.error.ClusterException;
import org.minihadoop.common.error.ErrorCode;
import org.minihadoop.yarn.protocol.AttemptId;
import org.minihadoop.yarn.protocol.Container;
import org.minihadoop.yarn.protocol.ContainerId;
import org.minihadoop.yarn.protocol.ContainerStatus;
import org.minihadoop.yarn.protocol.ExitStatus;
import org.minihadoop.yarn.protocol.FinalStatus;
import org.minihadoop.yarn.protocol.Grant;
import org.minihadoop.yarn.protocol.MasterAddress;
import org.minihadoop.yarn.protocol.Resource;
import org.minihadoop.yarn.protocol.ResourceRequest;
import org.minihadoop.yarn.protocol.Verdict;

/** A master that is done when a few of its containers have succeeded. It would wait for ever for an end that was lost. */
final class SimulatedMaster {
    private static final int TASKS = 6;
    private static final Resource SIZE = new Resource(1024, 1);

    private final AttemptId attempt;
    private final Set<ContainerId> held = new HashSet<>();
    private int succeeded;
    private int responseId;
    private boolean isRegistered;
    private CompletableFuture<AllocateCall.Reply> reply;

    SimulatedMaster(AttemptId attempt) {
        this.attempt = attempt;
    }

    /** The call that it had open broke off. A reply that had been sent is lost with it. */
    void disconnect() {
        reply = null;
    }

    /** Returns false when its process exits. */
    boolean talkTo(MasterCalls calls, Consumer<Grant> starter) {
        try {
            if (!isRegistered) {
                calls.register(attempt, MasterAddress.UNKNOWN, List.copyOf(held));
                isRegistered = true;
                responseId = 0;
            }
            if (reply != null && reply.isDone()) {
                hear(reply.join(), starter);
            }
            if (succeeded >= TASKS) {
                calls.finish(attempt, new Verdict(FinalStatus.SUCCEEDED, "", ""));
                return false;
            }
            if (reply == null) {
                ResourceRequest ask = new ResourceRequest(1, 0, "*", SIZE, TASKS - succeeded - held.size(), true);
                AllocateCall.Wishes wishes = new AllocateCall.Wishes(List.of(ask), List.of(), List.of(), List.of());
                reply = calls.allocate(attempt, new AllocateCall(responseId, wishes, 0, "", Duration.ofSeconds(5)));
            }
            return true;
        } catch (ClusterException | CompletionException refusal) {
            ErrorCode code = ClusterException.from(refusal).code();
            assertThat(code).isIn(ErrorCode.MASTER_NOT_REGISTERED, ErrorCode.ATTEMPT_NOT_FOUND);
            isRegistered = false;
            return code == ErrorCode.MASTER_NOT_REGISTERED;
        }
    }

    private void hear(AllocateCall.Reply answer, Consumer<Grant> starter) {
        reply = null;
        responseId = answer.responseId();
        for (Container container : answer.news().granted()) {
            assertThat(held.add(container.id()))
                    .as("%s is granted once", container.id())
                    .isTrue();
            starter.accept(container.grant());
        }
        for (ContainerStatus status : answer.news().ended()) {
            if (held.remove(status.id()) && status.exitStatus() == ExitStatus.SUCCESS) {
                succeeded++;
            }
        }
    }
}
