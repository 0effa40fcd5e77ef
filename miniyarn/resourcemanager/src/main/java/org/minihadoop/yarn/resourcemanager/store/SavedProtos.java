package org.minihadoop.yarn.resourcemanager.store;

import java.io.IOException;
import java.util.Optional;
import org.minihadoop.yarn.protocol.AttemptReport;
import org.minihadoop.yarn.protocol.ContainerProtos;
import org.minihadoop.yarn.protocol.ReportProtos;
import org.minihadoop.yarn.protocol.SubmissionProtos;
import org.minihadoop.yarn.resourcemanager.applications.SavedApplication;
import org.minihadoop.yarn.resourcemanager.wire.SavedApplicationProto;

/** Converts saved applications to and from their stored form. */
final class SavedProtos {
    private SavedProtos() {}

    static SavedApplicationProto toProto(SavedApplication application) {
        SavedApplicationProto.Builder proto =
                SavedApplicationProto.newBuilder().setReport(ReportProtos.toProto(application.report()));
        for (AttemptReport attempt : application.attempts()) {
            proto.addAttempts(ReportProtos.toProto(attempt));
        }
        if (application.unfinished().isPresent()) {
            proto.setUnfinished(toProto(application.unfinished().get()));
        }
        return proto.build();
    }

    private static SavedApplicationProto.Unfinished.Builder toProto(SavedApplication.Unfinished unfinished) {
        SavedApplicationProto.Unfinished.Builder proto = SavedApplicationProto.Unfinished.newBuilder()
                .setSubmission(SubmissionProtos.toProto(unfinished.submission()))
                .addAllFailureMillis(unfinished.failureMillis());
        return unfinished.master().isPresent()
                ? proto.setMaster(ContainerProtos.toProto(unfinished.master().get()))
                : proto;
    }

    static SavedApplication fromProto(SavedApplicationProto proto) throws IOException {
        return new SavedApplication(
                ReportProtos.fromProto(proto.getReport()),
                proto.getAttemptsList().stream().map(ReportProtos::fromProto).toList(),
                proto.hasUnfinished() ? Optional.of(fromProto(proto.getUnfinished())) : Optional.empty());
    }

    private static SavedApplication.Unfinished fromProto(SavedApplicationProto.Unfinished proto) throws IOException {
        return new SavedApplication.Unfinished(
                SubmissionProtos.fromProto(proto.getSubmission()),
                proto.hasMaster() ? Optional.of(ContainerProtos.fromProto(proto.getMaster())) : Optional.empty(),
                proto.getFailureMillisList());
    }
}
