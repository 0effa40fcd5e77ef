package org.minihadoop.yarn.protocol;

import java.util.Optional;
import java.util.Set;
import org.minihadoop.common.security.Token;
import org.minihadoop.yarn.wire.ApplicationReportProto;
import org.minihadoop.yarn.wire.AttemptReportProto;
import org.minihadoop.yarn.wire.FinalStatusProto;

/** Converts reports on applications and their attempts to and from the wire. */
public final class ReportProtos {
    private ReportProtos() {}

    public static ApplicationReportProto.State toProto(ApplicationState state) {
        return ApplicationReportProto.State.valueOf(state.name());
    }

    public static FinalStatusProto.Value toProto(FinalStatus status) {
        return FinalStatusProto.Value.valueOf(status.name());
    }

    public static ApplicationReportProto toProto(ApplicationReport report) {
        Description description = report.description();
        ApplicationReportProto.Builder proto = ApplicationReportProto.newBuilder()
                .setId(IdProtos.toProto(report.id()))
                .setUser(report.user())
                .setName(description.name())
                .setType(description.type())
                .setQueue(description.queue())
                .setPriority(IdProtos.priority(description.priority()))
                .addAllTags(description.tags())
                .setIsUnmanaged(report.isUnmanaged())
                .setState(toProto(report.state()))
                .setFinalStatus(toProto(report.finalStatus()))
                .setDiagnostics(report.diagnostics())
                .setProgress(report.progress())
                .setAttempt(IdProtos.toProto(new AttemptId(report.id(), report.attempt())))
                .setMasterHost(report.master().host())
                .setMasterRpcPort(report.master().rpcPort())
                .setTrackingUrl(report.master().trackingUrl())
                .setOriginalTrackingUrl(report.master().trackingUrl())
                .setSubmitMillis(report.lifetime().startMillis())
                .setStartMillis(report.lifetime().startMillis())
                .setFinishMillis(report.lifetime().finishMillis())
                .setUsage(toProto(report.usage()));
        report.masterToken().ifPresent(token -> proto.setMasterToken(token.toProto()));
        return proto.build();
    }

    public static AttemptReportProto toProto(AttemptReport report) {
        AttemptReportProto.Builder proto = AttemptReportProto.newBuilder()
                .setId(IdProtos.toProto(report.id()))
                .setState(AttemptReportProto.State.valueOf(report.state().name()))
                .setDiagnostics(report.diagnostics())
                .setMasterHost(report.master().host())
                .setMasterRpcPort(report.master().rpcPort())
                .setTrackingUrl(report.master().trackingUrl())
                .setOriginalTrackingUrl(report.master().trackingUrl())
                .setStartMillis(report.lifetime().startMillis())
                .setFinishMillis(report.lifetime().finishMillis());
        report.masterContainer().ifPresent(id -> proto.setMasterContainer(IdProtos.toProto(id)));
        return proto.build();
    }

    private static ApplicationReportProto.Usage toProto(ApplicationReport.Usage usage) {
        return ApplicationReportProto.Usage.newBuilder()
                .setContainers(usage.containers())
                .setUsed(IdProtos.toProto(usage.used()))
                .setNeeded(IdProtos.toProto(usage.used()))
                .setReserved(IdProtos.toProto(Resource.NONE))
                .setMegabyteSeconds(usage.megabyteSeconds())
                .setCoreSeconds(usage.coreSeconds())
                .addTotals(total(ResourceKinds.MEMORY, usage.megabyteSeconds()))
                .addTotals(total(ResourceKinds.CORES, usage.coreSeconds()))
                .build();
    }

    private static ApplicationReportProto.Usage.Total total(String kind, long seconds) {
        return ApplicationReportProto.Usage.Total.newBuilder()
                .setKind(kind)
                .setSeconds(seconds)
                .build();
    }

    public static ApplicationState fromProto(ApplicationReportProto.State state) {
        return ApplicationState.valueOf(state.name());
    }

    public static FinalStatus fromProto(FinalStatusProto.Value status) {
        return FinalStatus.valueOf(status.name());
    }

    public static ApplicationReport fromProto(ApplicationReportProto proto) {
        ApplicationReportProto.Usage usage = proto.getUsage();
        return new ApplicationReport(
                IdProtos.fromProto(proto.getId()),
                proto.getUser(),
                new Description(
                        proto.getName(),
                        proto.getType(),
                        proto.getQueue(),
                        proto.getPriority().getValue(),
                        Set.copyOf(proto.getTagsList())),
                proto.getIsUnmanaged(),
                fromProto(proto.getState()),
                fromProto(proto.getFinalStatus()),
                proto.getDiagnostics(),
                proto.getProgress(),
                proto.getAttempt().getNumber(),
                new MasterAddress(proto.getMasterHost(), proto.getMasterRpcPort(), proto.getOriginalTrackingUrl()),
                new Lifetime(proto.getStartMillis(), proto.getFinishMillis()),
                new ApplicationReport.Usage(
                        usage.getContainers(),
                        IdProtos.fromProto(usage.getUsed()),
                        usage.getMegabyteSeconds(),
                        usage.getCoreSeconds()),
                proto.hasMasterToken() ? Optional.of(Token.fromProto(proto.getMasterToken())) : Optional.empty());
    }

    public static AttemptReport fromProto(AttemptReportProto proto) {
        return new AttemptReport(
                IdProtos.fromProto(proto.getId()),
                AttemptReport.State.valueOf(proto.getState().name()),
                proto.getDiagnostics(),
                new MasterAddress(proto.getMasterHost(), proto.getMasterRpcPort(), proto.getTrackingUrl()),
                proto.hasMasterContainer()
                        ? Optional.of(IdProtos.fromProto(proto.getMasterContainer()))
                        : Optional.empty(),
                new Lifetime(proto.getStartMillis(), proto.getFinishMillis()));
    }
}
