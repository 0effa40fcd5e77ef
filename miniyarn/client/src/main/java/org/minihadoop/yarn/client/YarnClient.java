package org.minihadoop.yarn.client;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.minihadoop.common.error.ClusterException;
import org.minihadoop.common.error.ErrorCode;
import org.minihadoop.common.rpc.RpcClient;
import org.minihadoop.common.rpc.RpcEndpoint;
import org.minihadoop.common.security.Identity;
import org.minihadoop.common.security.TokenKind;
import org.minihadoop.common.settings.Settings;
import org.minihadoop.yarn.protocol.ApplicationFilter;
import org.minihadoop.yarn.protocol.ApplicationId;
import org.minihadoop.yarn.protocol.ApplicationReport;
import org.minihadoop.yarn.protocol.AttemptId;
import org.minihadoop.yarn.protocol.AttemptReport;
import org.minihadoop.yarn.protocol.ContainerId;
import org.minihadoop.yarn.protocol.ContainerProtos;
import org.minihadoop.yarn.protocol.ContainerReport;
import org.minihadoop.yarn.protocol.IdProtos;
import org.minihadoop.yarn.protocol.NewApplication;
import org.minihadoop.yarn.protocol.NodeProtos;
import org.minihadoop.yarn.protocol.NodeReport;
import org.minihadoop.yarn.protocol.NodeState;
import org.minihadoop.yarn.protocol.QueueReport;
import org.minihadoop.yarn.protocol.ReportProtos;
import org.minihadoop.yarn.protocol.Submission;
import org.minihadoop.yarn.protocol.SubmissionProtos;
import org.minihadoop.yarn.protocol.YarnProtocols;
import org.minihadoop.yarn.wire.ApplicationRequestProto;
import org.minihadoop.yarn.wire.ApplicationsRequestProto;
import org.minihadoop.yarn.wire.ApplicationsResponseProto;
import org.minihadoop.yarn.wire.AttemptRequestProto;
import org.minihadoop.yarn.wire.AttemptsResponseProto;
import org.minihadoop.yarn.wire.ContainerRequestProto;
import org.minihadoop.yarn.wire.ContainersResponseProto;
import org.minihadoop.yarn.wire.KillRequestProto;
import org.minihadoop.yarn.wire.KillResponseProto;
import org.minihadoop.yarn.wire.MoveRequestProto;
import org.minihadoop.yarn.wire.NewApplicationResponseProto;
import org.minihadoop.yarn.wire.NodesRequestProto;
import org.minihadoop.yarn.wire.NodesResponseProto;
import org.minihadoop.yarn.wire.NothingProto;
import org.minihadoop.yarn.wire.PriorityRequestProto;
import org.minihadoop.yarn.wire.PriorityResponseProto;
import org.minihadoop.yarn.wire.QueueRequestProto;
import org.minihadoop.yarn.wire.QueueResponseProto;
import org.minihadoop.yarn.wire.ReportRequestProto;
import org.minihadoop.yarn.wire.ReportResponseProto;
import org.minihadoop.yarn.wire.SubmitRequestProto;

/** Submits, follows and kills applications, and looks at the cluster. Any thread may call it. */
public final class YarnClient implements AutoCloseable {
    private static final NothingProto NOTHING = NothingProto.getDefaultInstance();

    private final RpcClient rpc;

    /** Connects at the first call. */
    public YarnClient(Settings settings, Identity identity) {
        RpcEndpoint endpoint = ResourceManagerEndpoint.of(settings, YarnProtocols.Port.CLIENT, YarnProtocols.CLIENT);
        this.rpc = new RpcClient(endpoint, identity.loginTo(endpoint.address(), TokenKind.YARN_USER));
    }

    public NewApplication newApplication() throws IOException {
        NewApplicationResponseProto reply =
                rpc.call("getNewApplication", NOTHING, NewApplicationResponseProto.parser());
        return new NewApplication(
                IdProtos.fromProto(reply.getId()), IdProtos.fromProto(reply.getMaximum()), reply.getIsMinihadoop());
    }

    public void submit(Submission submission) throws IOException {
        SubmitRequestProto request = SubmitRequestProto.newBuilder()
                .setSubmission(SubmissionProtos.toProto(submission))
                .build();
        rpc.call("submitApplication", request, NothingProto.parser());
    }

    public ApplicationReport report(ApplicationId id) throws IOException {
        return ReportProtos.fromProto(
                requestReport(ReportRequestProto.newBuilder().setId(IdProtos.toProto(id)))
                        .getReport());
    }

    /** Empty if the application was never submitted, or has been forgotten. */
    public Optional<ApplicationReport> find(ApplicationId id) throws IOException {
        try {
            return Optional.of(report(id));
        } catch (ClusterException e) {
            if (e.is(ErrorCode.APPLICATION_NOT_FOUND)) {
                return Optional.empty();
            }
            throw e;
        }
    }

    /** The report once its state, attempt or diagnostics differ from those seen, or when the time is up. */
    public ApplicationReport awaitChange(ApplicationReport seen, Duration limit) throws IOException {
        long startNanos = System.nanoTime();
        ReportRequestProto.Wait.Builder wait = ReportRequestProto.Wait.newBuilder()
                .setState(ReportProtos.toProto(seen.state()))
                .setAttempt(seen.attempt())
                .setDiagnostics(seen.diagnostics());
        for (Duration left = limit; ; ) {
            wait.setMillis(ResourceManagerEndpoint.waitMillis(left));
            ReportResponseProto reply = requestReport(ReportRequestProto.newBuilder()
                    .setId(IdProtos.toProto(seen.id()))
                    .setWait(wait));
            ApplicationReport report = ReportProtos.fromProto(reply.getReport());
            left = limit.minusNanos(System.nanoTime() - startNanos);
            if (!report.milestone().equals(seen.milestone()) || left.isNegative()) {
                return report;
            }
            if (!reply.getIsMinihadoop()) {
                ResourceManagerEndpoint.pauseBetweenPolls();
            }
        }
    }

    /** The first report that meets a condition on its state, attempt or diagnostics, or the one that shows its end. */
    public ApplicationReport await(ApplicationId id, Predicate<ApplicationReport> condition) throws IOException {
        ApplicationReport report = report(id);
        while (!condition.test(report) && !report.state().hasEnded()) {
            report = awaitChange(report, ResourceManagerEndpoint.LONGEST_WAIT);
        }
        return report;
    }

    public ApplicationReport awaitEnd(ApplicationId id) throws IOException {
        return await(id, report -> false);
    }

    public List<ApplicationReport> list(ApplicationFilter filter) throws IOException {
        ApplicationsRequestProto request = ApplicationsRequestProto.newBuilder()
                .addAllStates(
                        filter.states().stream().map(ReportProtos::toProto).toList())
                .addAllTypes(filter.types())
                .addAllTags(filter.tags())
                .build();
        return rpc.call("getApplications", request, ApplicationsResponseProto.parser()).getReportsList().stream()
                .map(ReportProtos::fromProto)
                .toList();
    }

    /** Returns once the application has ended, which it may have done before. */
    public void kill(ApplicationId id) throws IOException {
        KillRequestProto request =
                KillRequestProto.newBuilder().setId(IdProtos.toProto(id)).build();
        while (!rpc.call("forceKillApplication", request, KillResponseProto.parser())
                .getIsDone()) {
            ResourceManagerEndpoint.pauseBetweenPolls();
        }
    }

    /** Returns the priority that it has now, which the cluster may have capped. */
    public int setPriority(ApplicationId id, int priority) throws IOException {
        PriorityRequestProto request = PriorityRequestProto.newBuilder()
                .setId(IdProtos.toProto(id))
                .setPriority(IdProtos.priority(priority))
                .build();
        return rpc.call("updateApplicationPriority", request, PriorityResponseProto.parser())
                .getPriority()
                .getValue();
    }

    public void moveToQueue(ApplicationId id, String queue) throws IOException {
        MoveRequestProto request = MoveRequestProto.newBuilder()
                .setId(IdProtos.toProto(id))
                .setQueue(queue)
                .build();
        rpc.call("moveApplicationAcrossQueues", request, NothingProto.parser());
    }

    public List<AttemptReport> attempts(ApplicationId id) throws IOException {
        ApplicationRequestProto request =
                ApplicationRequestProto.newBuilder().setId(IdProtos.toProto(id)).build();
        return rpc.call("getApplicationAttempts", request, AttemptsResponseProto.parser()).getReportsList().stream()
                .map(ReportProtos::fromProto)
                .toList();
    }

    public AttemptReport attempt(AttemptId id) throws IOException {
        return ReportProtos.fromProto(
                rpc.call("getApplicationAttemptReport", naming(id), AttemptsResponseProto.parser())
                        .getReports(0));
    }

    /** Ends an attempt as if its master had failed. */
    public void failAttempt(AttemptId id) throws IOException {
        rpc.call("failApplicationAttempt", naming(id), NothingProto.parser());
    }

    /** The containers that an attempt holds now. */
    public List<ContainerReport> containers(AttemptId id) throws IOException {
        return rpc.call("getContainers", naming(id), ContainersResponseProto.parser()).getReportsList().stream()
                .map(ContainerProtos::fromProto)
                .toList();
    }

    public ContainerReport container(ContainerId id) throws IOException {
        ContainerRequestProto request =
                ContainerRequestProto.newBuilder().setId(IdProtos.toProto(id)).build();
        return ContainerProtos.fromProto(rpc.call("getContainerReport", request, ContainersResponseProto.parser())
                .getReports(0));
    }

    /** The nodes in these states; all of them if none is given. */
    public List<NodeReport> nodes(Set<NodeState> states) throws IOException {
        NodesRequestProto request = NodesRequestProto.newBuilder()
                .addAllStates(states.stream().map(NodeProtos::toProto).toList())
                .build();
        return rpc.call("getClusterNodes", request, NodesResponseProto.parser()).getReportsList().stream()
                .map(NodeProtos::fromProto)
                .toList();
    }

    /** Returns once no node is being drained. That takes minutes or hours and no work waits for it, so it polls. */
    public void awaitDrained() throws IOException {
        while (!nodes(Set.of(NodeState.DECOMMISSIONING)).isEmpty()) {
            ResourceManagerEndpoint.pauseBetweenPolls();
        }
    }

    /** A queue and all those under it; {@code root} gives the whole tree. */
    public Optional<QueueReport> queue(String name) throws IOException {
        QueueRequestProto request = QueueRequestProto.newBuilder()
                .setName(name)
                .setWithChildren(true)
                .setIsRecursive(true)
                .build();
        QueueResponseProto reply = rpc.call("getQueueInfo", request, QueueResponseProto.parser());
        return reply.hasReport() ? Optional.of(NodeProtos.fromProto(reply.getReport())) : Optional.empty();
    }

    /** Calls in progress fail, which is how a thread that waits here is stopped. */
    @Override
    public void close() {
        rpc.close();
    }

    private ReportResponseProto requestReport(ReportRequestProto.Builder request) throws IOException {
        return rpc.call("getApplicationReport", request.build(), ReportResponseProto.parser());
    }

    private static AttemptRequestProto naming(AttemptId id) {
        return AttemptRequestProto.newBuilder().setId(IdProtos.toProto(id)).build();
    }
}
