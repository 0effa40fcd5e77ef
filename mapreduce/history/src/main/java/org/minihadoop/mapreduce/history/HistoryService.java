package org.minihadoop.mapreduce.history;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.Executor;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.minihadoop.common.rpc.RpcService;
import org.minihadoop.common.security.TokenKind;
import org.minihadoop.mapreduce.engine.control.AttemptSummary;
import org.minihadoop.mapreduce.engine.id.TaskAttemptId;
import org.minihadoop.mapreduce.engine.id.TaskType;
import org.minihadoop.mapreduce.engine.report.JobReport;
import org.minihadoop.mapreduce.history.wire.AttemptQuestionProto;
import org.minihadoop.mapreduce.history.wire.CountersResponseProto;
import org.minihadoop.mapreduce.history.wire.DiagnosticsResponseProto;
import org.minihadoop.mapreduce.history.wire.EndingsQuestionProto;
import org.minihadoop.mapreduce.history.wire.EndingsResponseProto;
import org.minihadoop.mapreduce.history.wire.JobIdProto;
import org.minihadoop.mapreduce.history.wire.JobQuestionProto;
import org.minihadoop.mapreduce.history.wire.JobReportResponseProto;
import org.minihadoop.mapreduce.history.wire.TasksQuestionProto;
import org.minihadoop.mapreduce.history.wire.TasksResponseProto;

/** The calls of Hadoop's HSClientProtocol with which a client learns how a job went. */
final class HistoryService {
    static final String PROTOCOL = "org.apache.hadoop.mapreduce.v2.api.HSClientProtocolPB";

    private final FinishedJobs jobs;

    private HistoryService(FinishedJobs jobs) {
        this.jobs = jobs;
    }

    static RpcService of(FinishedJobs jobs, Executor lookUps) {
        HistoryService service = new HistoryService(jobs);
        return RpcService.forUsers(PROTOCOL, TokenKind.YARN_USER)
                .onBlocking(
                        "getJobReport", JobQuestionProto.parser(), lookUps, (caller, asked) -> service.report(asked))
                .onBlocking(
                        "getCounters", JobQuestionProto.parser(), lookUps, (caller, asked) -> service.counters(asked))
                .onBlocking(
                        "getTaskReports", TasksQuestionProto.parser(), lookUps, (caller, asked) -> service.tasks(asked))
                .onBlocking(
                        "getTaskAttemptCompletionEvents",
                        EndingsQuestionProto.parser(),
                        lookUps,
                        (caller, asked) -> service.endings(asked))
                .onBlocking(
                        "getDiagnostics",
                        AttemptQuestionProto.parser(),
                        lookUps,
                        (caller, asked) -> service.diagnostics(asked));
    }

    /** A job that is not known gets a reply with no report, which a client shows as "no such job". */
    private JobReportResponseProto report(JobQuestionProto question) throws IOException {
        JobReportResponseProto.Builder reply = JobReportResponseProto.newBuilder();
        jobs.find(HistoryProtos.fromProto(question.getJob()))
                .ifPresent(job -> reply.setReport(HistoryProtos.toProto(job)));
        return reply.build();
    }

    /** Clients take their absence as "not available", whereas a refusal would make them fail a job that succeeded. */
    private CountersResponseProto counters(JobQuestionProto question) throws IOException {
        CountersResponseProto.Builder reply = CountersResponseProto.newBuilder();
        jobs.find(HistoryProtos.fromProto(question.getJob()))
                .map(JobReport::counters)
                .filter(counters -> !counters.groups().isEmpty())
                .ifPresent(counters -> reply.setCounters(HistoryProtos.toProto(counters)));
        return reply.build();
    }

    private TasksResponseProto tasks(TasksQuestionProto question) throws IOException {
        TaskType type = HistoryProtos.typeOf(question.getType());
        Map<Integer, List<AttemptSummary>> byTask = attemptsOf(question.getJob()).stream()
                .filter(attempt -> attempt.id().type() == type)
                .collect(Collectors.groupingBy(
                        attempt -> attempt.id().task().index(), TreeMap::new, Collectors.toList()));
        return TasksResponseProto.newBuilder()
                .addAllTasks(
                        byTask.values().stream().map(HistoryProtos::toProto).toList())
                .build();
    }

    private EndingsResponseProto endings(EndingsQuestionProto question) throws IOException {
        List<AttemptSummary> attempts = attemptsOf(question.getJob());
        return EndingsResponseProto.newBuilder()
                .addAllEndings(IntStream.range(Math.max(0, question.getFirst()), attempts.size())
                        .limit(Math.max(0, question.getMost()))
                        .mapToObj(number -> HistoryProtos.toEnding(attempts.get(number), number))
                        .toList())
                .build();
    }

    private DiagnosticsResponseProto diagnostics(AttemptQuestionProto question) throws IOException {
        TaskAttemptId wanted = HistoryProtos.fromProto(question.getAttempt());
        return DiagnosticsResponseProto.newBuilder()
                .addAllLines(attemptsOf(question.getAttempt().getTask().getJob()).stream()
                        .filter(attempt -> attempt.id().equals(wanted))
                        .map(AttemptSummary::diagnostics)
                        .toList())
                .build();
    }

    private List<AttemptSummary> attemptsOf(JobIdProto job) throws IOException {
        return jobs.find(HistoryProtos.fromProto(job)).map(JobReport::attempts).orElse(List.of());
    }
}
