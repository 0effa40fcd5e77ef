package org.minihadoop.yarn.resourcemanager.service;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.minihadoop.common.rpc.Caller;
import org.minihadoop.common.rpc.RpcService;
import org.minihadoop.common.security.TokenKind;
import org.minihadoop.yarn.protocol.ApplicationId;
import org.minihadoop.yarn.protocol.ApplicationReport;
import org.minihadoop.yarn.protocol.AttemptId;
import org.minihadoop.yarn.protocol.AttemptReport;
import org.minihadoop.yarn.protocol.ContainerProtos;
import org.minihadoop.yarn.protocol.ContainerReport;
import org.minihadoop.yarn.protocol.IdProtos;
import org.minihadoop.yarn.protocol.NewApplication;
import org.minihadoop.yarn.protocol.ReportProtos;
import org.minihadoop.yarn.protocol.Submission;
import org.minihadoop.yarn.protocol.SubmissionProtos;
import org.minihadoop.yarn.protocol.YarnProtocols;
import org.minihadoop.yarn.wire.ApplicationRequestProto;
import org.minihadoop.yarn.wire.AttemptRequestProto;
import org.minihadoop.yarn.wire.AttemptsResponseProto;
import org.minihadoop.yarn.wire.ContainerRequestProto;
import org.minihadoop.yarn.wire.ContainersResponseProto;
import org.minihadoop.yarn.wire.KillRequestProto;
import org.minihadoop.yarn.wire.KillResponseProto;
import org.minihadoop.yarn.wire.MoveRequestProto;
import org.minihadoop.yarn.wire.NewApplicationResponseProto;
import org.minihadoop.yarn.wire.NothingProto;
import org.minihadoop.yarn.wire.PriorityRequestProto;
import org.minihadoop.yarn.wire.PriorityResponseProto;
import org.minihadoop.yarn.wire.ReportRequestProto;
import org.minihadoop.yarn.wire.ReportResponseProto;
import org.minihadoop.yarn.wire.SubmitRequestProto;

/** ApplicationClientProtocol. Its calls that concern the whole cluster are in {@link ClusterQueries}. */
public final class ClientService {
    private static final NothingProto NOTHING = NothingProto.getDefaultInstance();

    private final EventLoop loop;
    private final Users users;

    private ClientService(EventLoop loop, Users users) {
        this.loop = loop;
        this.users = users;
    }

    public static RpcService of(EventLoop loop, Users users) {
        ClientService calls = new ClientService(loop, users);
        RpcService service = RpcService.forUsers(YarnProtocols.CLIENT, TokenKind.YARN_USER)
                .onAsync("getNewApplication", NothingProto.parser(), calls::newApplication)
                .onAsync("submitApplication", SubmitRequestProto.parser(), calls::submit)
                .onAsync("getApplicationReport", ReportRequestProto.parser(), calls::report)
                .onAsync("forceKillApplication", KillRequestProto.parser(), calls::kill)
                .onAsync("updateApplicationPriority", PriorityRequestProto.parser(), calls::setPriority)
                .onAsync("moveApplicationAcrossQueues", MoveRequestProto.parser(), calls::move)
                .onAsync("failApplicationAttempt", AttemptRequestProto.parser(), calls::failAttempt)
                .onAsync("getApplicationAttempts", ApplicationRequestProto.parser(), calls::attempts)
                .onAsync("getApplicationAttemptReport", AttemptRequestProto.parser(), calls::attempt)
                .onAsync("getContainers", AttemptRequestProto.parser(), calls::containers)
                .onAsync("getContainerReport", ContainerRequestProto.parser(), calls::container);
        return new ClusterQueries(loop, users).addTo(service);
    }

    private CompletableFuture<NewApplicationResponseProto> newApplication(Caller caller, NothingProto request) {
        return loop.call(manager -> {
            NewApplication application = manager.clients().newApplication();
            return NewApplicationResponseProto.newBuilder()
                    .setId(IdProtos.toProto(application.id()))
                    .setMaximum(IdProtos.toProto(application.maximum()))
                    .setIsMinihadoop(application.isMiniHadoop())
                    .build();
        });
    }

    private CompletableFuture<NothingProto> submit(Caller caller, SubmitRequestProto request) throws IOException {
        Submission submission = SubmissionProtos.fromProto(request.getSubmission());
        return users.act(caller, (manager, user) -> {
            manager.clients().submit(user, submission);
            return NOTHING;
        });
    }

    private CompletableFuture<ReportResponseProto> report(Caller caller, ReportRequestProto request) {
        ApplicationId id = IdProtos.fromProto(request.getId());
        ReportRequestProto.Wait wait = request.getWait();
        ApplicationReport.Milestone seen = new ApplicationReport.Milestone(
                ReportProtos.fromProto(wait.getState()), wait.getAttempt(), wait.getDiagnostics());
        return loop.hold(manager ->
                        manager.reports().awaitChange(id, caller.user(), seen, Duration.ofMillis(wait.getMillis())))
                .thenApply(report -> ReportResponseProto.newBuilder()
                        .setReport(ReportProtos.toProto(report))
                        .setIsMinihadoop(true)
                        .build());
    }

    private CompletableFuture<KillResponseProto> kill(Caller caller, KillRequestProto request) {
        ApplicationId id = IdProtos.fromProto(request.getId());
        return users.change(caller, id, (manager, user) -> {
            manager.clients().kill(user, id, request.getDiagnostics());
            return KillResponseProto.newBuilder().setIsDone(true).build();
        });
    }

    private CompletableFuture<PriorityResponseProto> setPriority(Caller caller, PriorityRequestProto request) {
        ApplicationId id = IdProtos.fromProto(request.getId());
        return users.change(caller, id, (manager, user) -> {
            int priority = manager.clients()
                    .setPriority(user, id, request.getPriority().getValue());
            return PriorityResponseProto.newBuilder()
                    .setPriority(IdProtos.priority(priority))
                    .build();
        });
    }

    private CompletableFuture<NothingProto> move(Caller caller, MoveRequestProto request) {
        ApplicationId id = IdProtos.fromProto(request.getId());
        return users.change(caller, id, (manager, user) -> {
            manager.clients().move(user, id, request.getQueue());
            return NOTHING;
        });
    }

    private CompletableFuture<NothingProto> failAttempt(Caller caller, AttemptRequestProto request) {
        AttemptId id = IdProtos.fromProto(request.getId());
        return users.change(caller, id.application(), (manager, user) -> {
            manager.clients().failAttempt(user, id);
            return NOTHING;
        });
    }

    private CompletableFuture<AttemptsResponseProto> attempts(Caller caller, ApplicationRequestProto request) {
        return loop.call(manager -> attemptsReply(manager.reports().attempts(IdProtos.fromProto(request.getId()))));
    }

    private CompletableFuture<AttemptsResponseProto> attempt(Caller caller, AttemptRequestProto request) {
        return loop.call(
                manager -> attemptsReply(List.of(manager.reports().attempt(IdProtos.fromProto(request.getId())))));
    }

    private CompletableFuture<ContainersResponseProto> containers(Caller caller, AttemptRequestProto request) {
        return loop.call(manager -> containersReply(manager.reports().containers(IdProtos.fromProto(request.getId()))));
    }

    private CompletableFuture<ContainersResponseProto> container(Caller caller, ContainerRequestProto request) {
        return loop.call(
                manager -> containersReply(List.of(manager.reports().container(IdProtos.fromProto(request.getId())))));
    }

    private static AttemptsResponseProto attemptsReply(List<AttemptReport> reports) {
        return AttemptsResponseProto.newBuilder()
                .addAllReports(reports.stream().map(ReportProtos::toProto).toList())
                .build();
    }

    private static ContainersResponseProto containersReply(List<ContainerReport> reports) {
        return ContainersResponseProto.newBuilder()
                .addAllReports(reports.stream().map(ContainerProtos::toProto).toList())
                .build();
    }
}
