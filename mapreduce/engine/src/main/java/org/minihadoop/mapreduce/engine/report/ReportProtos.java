package org.minihadoop.mapreduce.engine.report;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.minihadoop.common.error.ClusterException;
import org.minihadoop.common.error.ErrorCode;
import org.minihadoop.mapreduce.engine.control.AttemptSummary;
import org.minihadoop.mapreduce.engine.control.JobEnd;
import org.minihadoop.mapreduce.engine.control.Locality;
import org.minihadoop.mapreduce.engine.control.Outcome;
import org.minihadoop.mapreduce.engine.control.WorkerId;
import org.minihadoop.mapreduce.engine.counters.Counters;
import org.minihadoop.mapreduce.engine.id.JobId;
import org.minihadoop.mapreduce.engine.id.TaskAttemptId;
import org.minihadoop.mapreduce.engine.id.TaskId;
import org.minihadoop.mapreduce.engine.id.TaskType;
import org.minihadoop.mapreduce.engine.wire.AttemptSummaryProto;
import org.minihadoop.mapreduce.engine.wire.CounterGroupProto;
import org.minihadoop.mapreduce.engine.wire.JobInfoProto;
import org.minihadoop.mapreduce.engine.wire.JobReportProto;
import org.minihadoop.mapreduce.engine.wire.TaskAttemptIdProto;
import org.minihadoop.yarn.protocol.ApplicationId;
import org.minihadoop.yarn.protocol.Lifetime;
import org.minihadoop.yarn.protocol.NodeId;

/** Converts a job's report, and its parts, to and from their messages. */
public final class ReportProtos {
    public static final int FORMAT_VERSION = 1;

    private ReportProtos() {}

    /** Refuses a file or message that a later release wrote. */
    public static void requireKnownFormat(int version, String what) throws ClusterException {
        if (version > FORMAT_VERSION) {
            throw new ClusterException(
                    ErrorCode.BAD_STORAGE,
                    what + " has format " + version + ", and this MiniHadoop reads up to " + FORMAT_VERSION
                            + ". Use the release that wrote it, or a later one.");
        }
    }

    public static JobReportProto toProto(JobReport report) {
        JobReportProto.Builder proto = JobReportProto.newBuilder()
                .setFormatVersion(FORMAT_VERSION)
                .setInfo(toProto(report.info()))
                .setMapProgress(report.progress().maps())
                .setReduceProgress(report.progress().reduces())
                .setStartMillis(report.lifetime().startMillis())
                .setFinishMillis(report.lifetime().finishMillis())
                .addAllCounters(toProto(report.counters()));
        if (report.end().isPresent()) {
            proto.setOutcome(report.end().get().outcome().name())
                    .setDiagnostics(report.end().get().diagnostics());
        }
        for (AttemptSummary attempt : report.attempts()) {
            proto.addAttempts(toProto(attempt));
        }
        return proto.build();
    }

    public static JobReport fromProto(JobReportProto proto) throws ClusterException {
        JobInfo info = fromProto(proto.getInfo());
        requireKnownFormat(proto.getFormatVersion(), "The report of " + info.id());
        List<AttemptSummary> attempts = new ArrayList<>();
        for (AttemptSummaryProto attempt : proto.getAttemptsList()) {
            attempts.add(fromProto(info.id(), attempt));
        }
        return new JobReport(
                info,
                new JobReport.Progress(proto.getMapProgress(), proto.getReduceProgress()),
                proto.hasOutcome()
                        ? Optional.of(new JobEnd(Outcome.valueOf(proto.getOutcome()), proto.getDiagnostics()))
                        : Optional.empty(),
                new Lifetime(proto.getStartMillis(), proto.getFinishMillis()),
                fromProto(proto.getCountersList()),
                attempts);
    }

    public static JobInfoProto toProto(JobInfo info) {
        return JobInfoProto.newBuilder()
                .setClusterTimestamp(info.id().application().clusterTimestamp())
                .setNumber(info.id().application().number())
                .setName(info.name())
                .setUser(info.user())
                .setQueue(info.queue())
                .setSubmitMillis(info.submitMillis())
                .setMaps(info.maps())
                .setReduces(info.reduces())
                .build();
    }

    public static JobInfo fromProto(JobInfoProto proto) {
        return new JobInfo(
                new JobId(new ApplicationId(proto.getClusterTimestamp(), proto.getNumber())),
                proto.getName(),
                proto.getUser(),
                proto.getQueue(),
                proto.getSubmitMillis(),
                proto.getMaps(),
                proto.getReduces());
    }

    public static AttemptSummaryProto toProto(AttemptSummary attempt) {
        AttemptSummary.Place place = attempt.place();
        return AttemptSummaryProto.newBuilder()
                .setId(toProto(attempt.id()))
                .setOutcome(attempt.outcome().name())
                .setWorker(place.worker().name())
                .setHost(place.node().host())
                .setNodePort(place.node().port())
                .setShufflePort(place.shufflePort())
                .setLocality(place.locality().name())
                .setStartMillis(attempt.lifetime().startMillis())
                .setFinishMillis(attempt.lifetime().finishMillis())
                .addAllCounters(toProto(attempt.counters()))
                .setDiagnostics(attempt.diagnostics())
                .build();
    }

    public static AttemptSummary fromProto(JobId job, AttemptSummaryProto proto) {
        return new AttemptSummary(
                fromProto(job, proto.getId()),
                Outcome.valueOf(proto.getOutcome()),
                new AttemptSummary.Place(
                        new WorkerId(proto.getWorker()),
                        new NodeId(proto.getHost(), proto.getNodePort()),
                        proto.getShufflePort(),
                        Locality.valueOf(proto.getLocality())),
                new Lifetime(proto.getStartMillis(), proto.getFinishMillis()),
                fromProto(proto.getCountersList()),
                proto.getDiagnostics());
    }

    public static TaskAttemptIdProto toProto(TaskAttemptId attempt) {
        return TaskAttemptIdProto.newBuilder()
                .setIsReduce(attempt.type() == TaskType.REDUCE)
                .setIndex(attempt.task().index())
                .setNumber(attempt.number())
                .build();
    }

    public static TaskAttemptId fromProto(JobId job, TaskAttemptIdProto proto) {
        TaskType type = proto.getIsReduce() ? TaskType.REDUCE : TaskType.MAP;
        return new TaskId(job, type, proto.getIndex()).attempt(proto.getNumber());
    }

    public static List<CounterGroupProto> toProto(Counters counters) {
        List<CounterGroupProto> groups = new ArrayList<>();
        for (Map.Entry<String, Map<String, Long>> group : counters.groups().entrySet()) {
            groups.add(CounterGroupProto.newBuilder()
                    .setGroup(group.getKey())
                    .addAllNames(group.getValue().keySet())
                    .addAllValues(group.getValue().values())
                    .build());
        }
        return groups;
    }

    public static Counters fromProto(List<CounterGroupProto> protos) {
        Map<String, Map<String, Long>> groups = new LinkedHashMap<>();
        for (CounterGroupProto group : protos) {
            Map<String, Long> values = new LinkedHashMap<>();
            for (int i = 0; i < group.getNamesCount(); i++) {
                values.put(group.getNames(i), group.getValues(i));
            }
            groups.put(group.getGroup(), values);
        }
        return Counters.of(groups);
    }
}
