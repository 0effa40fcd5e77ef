package org.minihadoop.mapreduce.engine.order;

import com.google.protobuf.ByteString;
import java.net.URI;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.minihadoop.common.error.ClusterException;
import org.minihadoop.common.settings.Settings;
import org.minihadoop.mapreduce.engine.report.ReportProtos;
import org.minihadoop.mapreduce.engine.split.Split;
import org.minihadoop.mapreduce.engine.wire.JobOrderProto;

/** Converts a job's order to and from its message. */
public final class OrderProtos {
    private OrderProtos() {}

    public static JobOrderProto withoutSplits(JobOrder job) {
        JobOrderProto.Builder proto = JobOrderProto.newBuilder()
                .setFormatVersion(ReportProtos.FORMAT_VERSION)
                .setInfo(ReportProtos.toProto(job.info()))
                .addAllSettingKeys(job.settings().asMap().keySet())
                .addAllSettingValues(job.settings().asMap().values())
                .setDefinition(ByteString.copyFrom(job.definition()));
        if (job.output().isPresent()) {
            proto.setOutput(job.output().get());
        }
        for (Attachment attachment : job.attachments()) {
            proto.addAttachments(JobOrderProto.Attachment.newBuilder()
                    .setName(attachment.name())
                    .setKind(attachment.kind().name())
                    .setLocation(attachment.location().toString())
                    .setSize(attachment.size())
                    .setModifiedMillis(attachment.modifiedMillis()));
        }
        return proto.build();
    }

    static JobOrderProto toProto(JobOrder job) {
        JobOrderProto.Builder proto = withoutSplits(job).toBuilder();
        for (Split split : job.splits()) {
            proto.addSplits(JobOrderProto.Split.newBuilder()
                    .setDescription(ByteString.copyFrom(split.description()))
                    .setLength(split.length())
                    .addAllHosts(split.hosts()));
        }
        return proto.build();
    }

    public static JobOrder fromProto(JobOrderProto proto) throws ClusterException {
        ReportProtos.requireKnownFormat(proto.getFormatVersion(), "The submitted job");
        Map<String, String> settings = new HashMap<>();
        for (int i = 0; i < proto.getSettingKeysCount(); i++) {
            settings.put(proto.getSettingKeys(i), proto.getSettingValues(i));
        }
        List<Split> splits = new ArrayList<>();
        for (JobOrderProto.Split split : proto.getSplitsList()) {
            splits.add(new Split(split.getDescription().toByteArray(), split.getLength(), split.getHostsList()));
        }
        List<Attachment> attachments = new ArrayList<>();
        for (JobOrderProto.Attachment attachment : proto.getAttachmentsList()) {
            attachments.add(new Attachment(
                    attachment.getName(),
                    Attachment.Kind.valueOf(attachment.getKind()),
                    URI.create(attachment.getLocation()),
                    attachment.getSize(),
                    attachment.getModifiedMillis()));
        }
        return new JobOrder(
                ReportProtos.fromProto(proto.getInfo()),
                Settings.of(settings),
                proto.getDefinition().toByteArray(),
                proto.hasOutput() ? Optional.of(proto.getOutput()) : Optional.empty(),
                splits,
                attachments);
    }
}
