package org.minihadoop.mapreduce.engine.protocol;

import com.google.protobuf.ByteString;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.minihadoop.mapreduce.engine.control.Assignment;
import org.minihadoop.mapreduce.engine.control.AttemptProgress;
import org.minihadoop.mapreduce.engine.control.AttemptResult;
import org.minihadoop.mapreduce.engine.control.MapOutputSite;
import org.minihadoop.mapreduce.engine.control.WorkerId;
import org.minihadoop.mapreduce.engine.counters.Counters;
import org.minihadoop.mapreduce.engine.id.JobId;
import org.minihadoop.mapreduce.engine.id.TaskAttemptId;
import org.minihadoop.mapreduce.engine.id.TaskId;
import org.minihadoop.mapreduce.engine.id.TaskType;
import org.minihadoop.mapreduce.engine.report.ReportProtos;
import org.minihadoop.mapreduce.engine.wire.NextTaskRequestProto;
import org.minihadoop.mapreduce.engine.wire.NextTaskResponseProto;
import org.minihadoop.mapreduce.engine.wire.ProgressRequestProto;
import org.minihadoop.mapreduce.engine.worker.TaskOrder;
import org.minihadoop.yarn.protocol.NodeId;

/** Converts what a master and its workers say to each other to and from messages. */
final class WorkerProtos {
    private WorkerProtos() {}

    static NextTaskRequestProto toProto(WorkerId worker, Optional<AttemptResult> last) {
        NextTaskRequestProto.Builder proto = NextTaskRequestProto.newBuilder().setWorker(worker.name());
        if (last.isEmpty()) {
            return proto.build();
        }
        AttemptResult result = last.get();
        if (result instanceof AttemptResult.Succeeded success) {
            proto.addAllCounters(ReportProtos.toProto(success.counters()))
                    .setShufflePort(success.shufflePort())
                    .setHasFiles(success.hasFiles());
        } else if (result instanceof AttemptResult.InputLost loss) {
            proto.setLostMap(ReportProtos.toProto(loss.map())).setDiagnostics(loss.diagnostics());
        } else if (result instanceof AttemptResult.Failed failure) {
            proto.setDiagnostics(failure.diagnostics());
        }
        return proto.setAttempt(ReportProtos.toProto(result.attempt())).build();
    }

    static Optional<AttemptResult> fromProto(JobId job, NextTaskRequestProto proto) {
        if (!proto.hasAttempt()) {
            return Optional.empty();
        }
        TaskAttemptId attempt = ReportProtos.fromProto(job, proto.getAttempt());
        if (proto.hasLostMap()) {
            TaskAttemptId map = ReportProtos.fromProto(job, proto.getLostMap());
            return Optional.of(new AttemptResult.InputLost(attempt, map, proto.getDiagnostics()));
        }
        if (proto.hasDiagnostics()) {
            return Optional.of(new AttemptResult.Failed(attempt, proto.getDiagnostics()));
        }
        Counters counters = ReportProtos.fromProto(proto.getCountersList());
        return Optional.of(new AttemptResult.Succeeded(attempt, counters, proto.getShufflePort(), proto.getHasFiles()));
    }

    static NextTaskResponseProto toProto(Optional<TaskOrder> next) {
        if (next.isEmpty()) {
            return NextTaskResponseProto.getDefaultInstance();
        }
        TaskOrder order = next.get();
        NextTaskResponseProto.Builder proto = NextTaskResponseProto.newBuilder()
                .setAttempt(ReportProtos.toProto(order.attempt()))
                .setSplit(ByteString.copyFrom(order.split()))
                .setOutputDirectory(order.outputDirectory());
        for (MapOutputSite site : order.assignment().mapOutputs()) {
            NextTaskResponseProto.MapOutputs.Builder outputs = NextTaskResponseProto.MapOutputs.newBuilder()
                    .setHost(site.node().host())
                    .setNodePort(site.node().port())
                    .setShufflePort(site.shufflePort());
            for (TaskAttemptId map : site.maps()) {
                outputs.addIndexes(map.task().index()).addAttemptNumbers(map.number());
            }
            proto.addMapOutputs(outputs);
        }
        return proto.build();
    }

    static Optional<TaskOrder> fromProto(JobId job, NextTaskResponseProto proto) {
        if (!proto.hasAttempt()) {
            return Optional.empty();
        }
        List<MapOutputSite> sites = new ArrayList<>();
        for (NextTaskResponseProto.MapOutputs outputs : proto.getMapOutputsList()) {
            List<TaskAttemptId> maps = new ArrayList<>();
            for (int i = 0; i < outputs.getIndexesCount(); i++) {
                maps.add(new TaskId(job, TaskType.MAP, outputs.getIndexes(i)).attempt(outputs.getAttemptNumbers(i)));
            }
            NodeId node = new NodeId(outputs.getHost(), outputs.getNodePort());
            sites.add(new MapOutputSite(node, outputs.getShufflePort(), maps));
        }
        Assignment assignment = new Assignment(ReportProtos.fromProto(job, proto.getAttempt()), sites);
        return Optional.of(new TaskOrder(assignment, proto.getSplit().toByteArray(), proto.getOutputDirectory()));
    }

    static ProgressRequestProto toProto(WorkerId worker, AttemptProgress progress) {
        return ProgressRequestProto.newBuilder()
                .setWorker(worker.name())
                .setAttempt(ReportProtos.toProto(progress.attempt()))
                .setFraction(progress.fraction())
                .setIsWorking(progress.isWorking())
                .addAllCounters(ReportProtos.toProto(progress.counters()))
                .build();
    }

    static AttemptProgress fromProto(JobId job, ProgressRequestProto proto) {
        return new AttemptProgress(
                ReportProtos.fromProto(job, proto.getAttempt()),
                proto.getFraction(),
                proto.getIsWorking(),
                ReportProtos.fromProto(proto.getCountersList()));
    }
}
