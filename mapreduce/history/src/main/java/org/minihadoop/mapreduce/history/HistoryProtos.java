package org.minihadoop.mapreduce.history;

import java.util.List;
import org.minihadoop.mapreduce.engine.control.AttemptSummary;
import org.minihadoop.mapreduce.engine.control.JobEnd;
import org.minihadoop.mapreduce.engine.control.Outcome;
import org.minihadoop.mapreduce.engine.counters.Counters;
import org.minihadoop.mapreduce.engine.id.JobId;
import org.minihadoop.mapreduce.engine.id.TaskAttemptId;
import org.minihadoop.mapreduce.engine.id.TaskId;
import org.minihadoop.mapreduce.engine.id.TaskType;
import org.minihadoop.mapreduce.engine.report.CounterTable;
import org.minihadoop.mapreduce.engine.report.JobReport;
import org.minihadoop.mapreduce.history.wire.AttemptIdProto;
import org.minihadoop.mapreduce.history.wire.CounterTreeProto;
import org.minihadoop.mapreduce.history.wire.EndStateProto;
import org.minihadoop.mapreduce.history.wire.EndingsResponseProto.Ending;
import org.minihadoop.mapreduce.history.wire.JobIdProto;
import org.minihadoop.mapreduce.history.wire.JobReportResponseProto.Report;
import org.minihadoop.mapreduce.history.wire.TaskIdProto;
import org.minihadoop.mapreduce.history.wire.TasksResponseProto.Task;
import org.minihadoop.yarn.protocol.IdProtos;

/** Puts a job's report into the messages that stock clients read. */
final class HistoryProtos {
    private static final int MAP = 1;
    private static final int REDUCE = 2;

    private HistoryProtos() {}

    static JobId fromProto(JobIdProto job) {
        return new JobId(IdProtos.fromProto(job.getApplication()));
    }

    static TaskAttemptId fromProto(AttemptIdProto attempt) {
        TaskIdProto task = attempt.getTask();
        return new TaskId(fromProto(task.getJob()), typeOf(task.getType()), task.getIndex())
                .attempt(attempt.getNumber());
    }

    static TaskType typeOf(int number) {
        return number == MAP ? TaskType.MAP : TaskType.REDUCE;
    }

    static Report toProto(JobReport job) {
        JobEnd end = job.end().orElseThrow();
        return Report.newBuilder()
                .setJob(toProto(job.info().id()))
                .setState(EndStateProto.valueOf(end.outcome().name()))
                .setMapProgress(job.progress().maps())
                .setReduceProgress(job.progress().reduces())
                .setSubmitMillis(job.info().submitMillis())
                .setStartMillis(job.lifetime().startMillis())
                .setFinishMillis(job.lifetime().finishMillis())
                .setUser(job.info().user())
                .setName(job.info().name())
                .setDiagnostics(end.diagnostics())
                .build();
    }

    static CounterTreeProto toProto(Counters counters) {
        CounterTreeProto.Builder tree = CounterTreeProto.newBuilder();
        for (CounterTable.Group group : CounterTable.groupsOf(counters)) {
            CounterTreeProto.Group.Builder proto =
                    CounterTreeProto.Group.newBuilder().setName(group.name()).setTitle(group.title());
            for (CounterTable.Row row : group.rows()) {
                proto.addCounters(CounterTreeProto.NamedCounter.newBuilder()
                        .setName(row.name())
                        .setCounter(CounterTreeProto.Counter.newBuilder()
                                .setName(row.name())
                                .setTitle(row.title())
                                .setValue(row.value())));
            }
            tree.addGroups(CounterTreeProto.NamedGroup.newBuilder()
                    .setName(group.name())
                    .setGroup(proto));
        }
        return tree.build();
    }

    /** A task is judged by the attempt that succeeded, or else by its last. */
    static Task toProto(List<AttemptSummary> attemptsOfTask) {
        AttemptSummary decisive = attemptsOfTask.stream()
                .filter(attempt -> attempt.outcome() == Outcome.SUCCEEDED)
                .findFirst()
                .orElse(attemptsOfTask.get(attemptsOfTask.size() - 1));
        Task.Builder task = Task.newBuilder()
                .setId(toProto(decisive.id()).getTask())
                .setState(EndStateProto.valueOf(decisive.outcome().name()))
                .setStartMillis(attemptsOfTask.get(0).lifetime().startMillis())
                .setFinishMillis(decisive.lifetime().finishMillis())
                .setCounters(toProto(decisive.counters()))
                .addAllDiagnostics(attemptsOfTask.stream()
                        .map(AttemptSummary::diagnostics)
                        .filter(text -> !text.isEmpty())
                        .toList());
        if (decisive.outcome() == Outcome.SUCCEEDED) {
            task.setProgress(1).setWinner(toProto(decisive.id()));
        }
        return task.build();
    }

    static Ending toEnding(AttemptSummary attempt, int number) {
        return Ending.newBuilder()
                .setAttempt(toProto(attempt.id()))
                .setStatus(Ending.Status.valueOf(attempt.outcome().name()))
                .setNodeUrl("http://" + attempt.place().node().host() + ":"
                        + attempt.place().shufflePort())
                .setRunMillis((int) attempt.millis())
                .setNumber(number)
                .build();
    }

    private static JobIdProto toProto(JobId job) {
        return JobIdProto.newBuilder()
                .setApplication(IdProtos.toProto(job.application()))
                .setNumber(job.application().number())
                .build();
    }

    private static AttemptIdProto toProto(TaskAttemptId attempt) {
        return AttemptIdProto.newBuilder()
                .setTask(TaskIdProto.newBuilder()
                        .setJob(toProto(attempt.task().job()))
                        .setType(attempt.type() == TaskType.MAP ? MAP : REDUCE)
                        .setIndex(attempt.task().index()))
                .setNumber(attempt.number())
                .build();
    }
}
