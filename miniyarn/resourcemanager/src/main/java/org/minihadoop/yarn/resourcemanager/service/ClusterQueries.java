package org.minihadoop.yarn.resourcemanager.service;

import com.google.protobuf.MessageLite;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import org.minihadoop.common.error.ClusterException;
import org.minihadoop.common.error.ErrorCode;
import org.minihadoop.common.rpc.Caller;
import org.minihadoop.common.rpc.RpcService;
import org.minihadoop.yarn.protocol.ApplicationFilter;
import org.minihadoop.yarn.protocol.ApplicationReport;
import org.minihadoop.yarn.protocol.Lifetime;
import org.minihadoop.yarn.protocol.NodeProtos;
import org.minihadoop.yarn.protocol.NodeReport;
import org.minihadoop.yarn.protocol.NodeState;
import org.minihadoop.yarn.protocol.QueueReport;
import org.minihadoop.yarn.protocol.ReportProtos;
import org.minihadoop.yarn.protocol.ResourceKinds;
import org.minihadoop.yarn.resourcemanager.queues.QueueConfig;
import org.minihadoop.yarn.wire.ApplicationsRequestProto;
import org.minihadoop.yarn.wire.ApplicationsResponseProto;
import org.minihadoop.yarn.wire.ClusterMetricsResponseProto;
import org.minihadoop.yarn.wire.NodesRequestProto;
import org.minihadoop.yarn.wire.NodesResponseProto;
import org.minihadoop.yarn.wire.NothingProto;
import org.minihadoop.yarn.wire.QueueReportProto;
import org.minihadoop.yarn.wire.QueueRequestProto;
import org.minihadoop.yarn.wire.QueueResponseProto;
import org.minihadoop.yarn.wire.QueueRightsResponseProto;
import org.minihadoop.yarn.wire.ResourceKindsResponseProto;

/** The calls of ApplicationClientProtocol that list applications, nodes and queues. */
final class ClusterQueries {
    private final EventLoop loop;
    private final Users users;

    ClusterQueries(EventLoop loop, Users users) {
        this.loop = loop;
        this.users = users;
    }

    RpcService addTo(RpcService service) {
        return service.onAsync("getApplications", ApplicationsRequestProto.parser(), this::applications)
                .onAsync("getClusterNodes", NodesRequestProto.parser(), this::nodes)
                .onAsync("getClusterMetrics", NothingProto.parser(), this::metrics)
                .onAsync("getQueueInfo", QueueRequestProto.parser(), this::queue)
                .onAsync("getQueueUserAcls", NothingProto.parser(), this::rights)
                .on("getResourceTypeInfo", NothingProto.parser(), ClusterQueries::resourceKinds)
                .on("getResourceProfiles", NothingProto.parser(), ClusterQueries::refuseProfiles);
    }

    private CompletableFuture<ApplicationsResponseProto> applications(Caller caller, ApplicationsRequestProto request) {
        ApplicationFilter filter = new ApplicationFilter(
                request.getStatesList().stream().map(ReportProtos::fromProto).collect(Collectors.toSet()),
                Set.copyOf(request.getTypesList()),
                Set.copyOf(request.getTagsList()));
        return loop.call(manager -> ApplicationsResponseProto.newBuilder()
                .addAllReports(manager.reports().applications(caller.user()).stream()
                        .filter(report -> filter.accepts(report) && isWanted(report, request, caller.user()))
                        .limit(Math.max(0, request.getLimit()))
                        .map(ReportProtos::toProto)
                        .toList())
                .build());
    }

    /** The conditions that only stock clients set. */
    private static boolean isWanted(ApplicationReport report, ApplicationsRequestProto request, String viewer) {
        String queue = report.description().queue();
        Lifetime lifetime = report.lifetime();
        return (request.getScope() != ApplicationsRequestProto.Scope.OWN
                        || report.user().equals(viewer))
                && (request.getUsersCount() == 0 || request.getUsersList().contains(report.user()))
                && (request.getQueuesCount() == 0
                        || request.getQueuesList().stream()
                                .anyMatch(name -> queue.equals(name) || queue.endsWith("." + name)))
                && (!request.hasName()
                        || request.getName().equals(report.description().name()))
                && lifetime.startMillis() >= request.getStartedFromMillis()
                && lifetime.startMillis() <= request.getStartedUntilMillis()
                && lifetime.finishMillis() >= request.getFinishedFromMillis()
                && lifetime.finishMillis() <= request.getFinishedUntilMillis();
    }

    private CompletableFuture<NodesResponseProto> nodes(Caller caller, NodesRequestProto request) {
        Set<NodeState> states =
                request.getStatesList().stream().map(NodeProtos::fromProto).collect(Collectors.toSet());
        return loop.call(manager -> NodesResponseProto.newBuilder()
                .addAllReports(manager.reports().nodes(states).stream()
                        .map(NodeProtos::toProto)
                        .toList())
                .build());
    }

    private CompletableFuture<ClusterMetricsResponseProto> metrics(Caller caller, NothingProto request) {
        return loop.call(manager -> {
            List<NodeState> states = manager.reports().nodes(Set.of()).stream()
                    .map(NodeReport::state)
                    .toList();
            return ClusterMetricsResponseProto.newBuilder()
                    .setNodes(ClusterMetricsResponseProto.NodeCounts.newBuilder()
                            .setSchedulable((int) states.stream()
                                    .filter(state -> !state.isGone())
                                    .count())
                            .setActive(Collections.frequency(states, NodeState.RUNNING))
                            .setUnhealthy(Collections.frequency(states, NodeState.UNHEALTHY))
                            .setDecommissioning(Collections.frequency(states, NodeState.DECOMMISSIONING))
                            .setDecommissioned(Collections.frequency(states, NodeState.DECOMMISSIONED))
                            .setLost(Collections.frequency(states, NodeState.LOST))
                            .setShutDown(Collections.frequency(states, NodeState.SHUTDOWN)))
                    .build();
        });
    }

    /** As in Hadoop, an unknown queue is answered with no report. */
    private CompletableFuture<QueueResponseProto> queue(Caller caller, QueueRequestProto request) {
        return loop.call(manager -> {
            Optional<QueueReport> queue = manager.reports().queue(request.getName());
            if (queue.isEmpty()) {
                return QueueResponseProto.getDefaultInstance();
            }
            int depth = request.getIsRecursive() ? Integer.MAX_VALUE : 1;
            QueueReportProto.Builder report =
                    NodeProtos.toProto(queue.get().downTo(request.getWithChildren() ? depth : 0)).toBuilder();
            if (request.getWithApplications()) {
                manager.reports().applications(caller.user()).stream()
                        .filter(application -> !application.state().hasEnded()
                                && (application.description().queue() + ".")
                                        .startsWith(queue.get().path() + "."))
                        .forEach(application -> report.addApplications(ReportProtos.toProto(application)));
            }
            return QueueResponseProto.newBuilder().setReport(report).build();
        });
    }

    private CompletableFuture<QueueRightsResponseProto> rights(Caller caller, NothingProto request) {
        return users.act(caller, (manager, user) -> {
            QueueRightsResponseProto.Builder reply = QueueRightsResponseProto.newBuilder();
            for (QueueConfig queue : manager.reports().queuePlan().root().flatten()) {
                QueueRightsResponseProto.Queue.Builder rights =
                        QueueRightsResponseProto.Queue.newBuilder().setName(queue.path());
                if (queue.access().letsSubmit(user)) {
                    rights.addRights(QueueRightsResponseProto.Right.SUBMIT);
                }
                if (user.isClusterOwner() || queue.access().administrators().admits(user)) {
                    rights.addRights(QueueRightsResponseProto.Right.ADMINISTER);
                }
                reply.addQueues(rights);
            }
            return reply.build();
        });
    }

    private static MessageLite resourceKinds(Caller caller, NothingProto request) {
        return ResourceKindsResponseProto.newBuilder()
                .addAllKinds(ResourceKinds.toProto())
                .build();
    }

    /** Stock applications ask for profiles at their start, and carry on only after this very refusal. */
    private static MessageLite refuseProfiles(Caller caller, NothingProto request) throws ClusterException {
        throw new ClusterException(
                ErrorCode.FEATURE_NOT_ENABLED,
                "Resource profiles are not supported. Ask for memory and cores by amount.");
    }
}
