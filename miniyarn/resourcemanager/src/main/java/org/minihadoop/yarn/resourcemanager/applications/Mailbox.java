package org.minihadoop.yarn.resourcemanager.applications;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.minihadoop.common.error.ClusterException;
import org.minihadoop.common.error.ErrorCode;
import org.minihadoop.yarn.protocol.Allocation;
import org.minihadoop.yarn.protocol.Container;
import org.minihadoop.yarn.protocol.ContainerId;
import org.minihadoop.yarn.protocol.ContainerStatus;
import org.minihadoop.yarn.protocol.NodeId;
import org.minihadoop.yarn.protocol.NodeReport;
import org.minihadoop.yarn.protocol.Resource;
import org.minihadoop.yarn.protocol.ResourceRequest;
import org.minihadoop.yarn.resourcemanager.nodes.HeldCall;

/**
 * The news that waits for one master. Each piece is delivered once: the last reply is kept until the next call shows
 * that it arrived, and is given again if the same call comes again.
 */
final class Mailbox {
    /** A container's end, with the node that keeps a copy of the news until the master has it. */
    record Ending(ContainerStatus status, Optional<NodeId> reporter) {}

    final HeldCall<AllocateCall.Reply> call = new HeldCall<>();
    final List<Container> granted = new ArrayList<>();
    final List<Ending> ended = new ArrayList<>();
    final Map<NodeId, NodeReport> changedNodes = new LinkedHashMap<>();

    private List<Ending> unconfirmed = List.of();
    private List<ContainerId> toldWarnings = List.of();
    private AllocateCall.@Nullable Reply lastReply;
    private int responseId;
    private int hurriedId = -1;

    void restartNumbering() {
        responseId = 0;
        hurriedId = -1;
        lastReply = null;
    }

    /** The reply to give again, if the call has been answered before; empty if it is the next in line. */
    Optional<AllocateCall.Reply> earlierReplyTo(int callId) throws ClusterException {
        if (callId == responseId) {
            return Optional.empty();
        }
        if (lastReply == null || next(callId) != responseId) {
            throw new ClusterException(
                    ErrorCode.INVALID_MASTER_REQUEST,
                    "The allocate call has response id " + callId + " where " + responseId
                            + " was due. Send the id of the last reply.");
        }
        return Optional.of(lastReply);
    }

    /** The endings in the last reply, which the call after it confirms. */
    List<Ending> confirm() {
        List<Ending> confirmed = unconfirmed;
        unconfirmed = List.of();
        return confirmed;
    }

    void hurry(int callId) {
        hurriedId = callId;
    }

    /** How many grants for the same ask its master could not have known of when it sent this row. */
    int unseenGrantsFor(ResourceRequest row) {
        int count = 0;
        for (Container container : granted) {
            if (container.grant().priority() == row.priority()
                    && container.grant().requestId() == row.requestId()) {
                count++;
            }
        }
        return count;
    }

    boolean isDue(List<ContainerId> warnings, long nowNanos) {
        boolean hasNews =
                !granted.isEmpty() || !ended.isEmpty() || !changedNodes.isEmpty() || !warnings.equals(toldWarnings);
        return call.isDue(hasNews || hurriedId == responseId, nowNanos);
    }

    void answer(List<ContainerId> warnings, Resource headroom, int nodeCount, int priority) {
        List<ContainerStatus> statuses = new ArrayList<>();
        for (Ending ending : ended) {
            statuses.add(ending.status());
        }
        Allocation news = new Allocation(
                List.copyOf(granted), statuses, List.copyOf(changedNodes.values()), warnings, headroom, nodeCount);
        unconfirmed = List.copyOf(ended);
        toldWarnings = warnings;
        granted.clear();
        ended.clear();
        changedNodes.clear();
        responseId = next(responseId);
        lastReply = new AllocateCall.Reply(responseId, news, priority);
        call.answer(lastReply);
    }

    private static int next(int id) {
        return (id + 1) & Integer.MAX_VALUE;
    }
}
