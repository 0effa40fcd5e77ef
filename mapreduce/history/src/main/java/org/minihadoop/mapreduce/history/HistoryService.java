package org.minihadoop.mapreduce.history;

import java.io.IOException;
import java.util.concurrent.Executor;
import org.minihadoop.common.rpc.RpcService;
import org.minihadoop.common.security.TokenKind;
import org.minihadoop.mapreduce.history.wire.JobIdProto;
import org.minihadoop.mapreduce.history.wire.JobQuestionProto;
import org.minihadoop.mapreduce.history.wire.JobReportResponseProto;
import org.minihadoop.mapreduce.history.wire.JobReportResponseProto.Report;
import org.minihadoop.yarn.protocol.IdProtos;
import org.minihadoop.yarn.wire.NothingProto;

/** The calls of Hadoop's HSClientProtocol that a client makes while it waits for its job. */
final class HistoryService {
    static final String PROTOCOL = "org.apache.hadoop.mapreduce.v2.api.HSClientProtocolPB";

    private HistoryService() {}

    static RpcService of(FinishedJobs jobs, Executor lookUps) {
        // An outcome holds no counters or task events. Clients take their absence as "not available", whereas a
        // refusal would make them fail a job that succeeded.
        RpcService.Handler<JobQuestionProto> notKept = (caller, question) -> NothingProto.getDefaultInstance();
        return RpcService.forUsers(PROTOCOL, TokenKind.YARN_USER)
                .onBlocking(
                        "getJobReport",
                        JobQuestionProto.parser(),
                        lookUps,
                        (caller, question) -> report(jobs, question.getJob()))
                .on("getCounters", JobQuestionProto.parser(), notKept)
                .on("getTaskAttemptCompletionEvents", JobQuestionProto.parser(), notKept);
    }

    /** A job that is not known gets a reply with no report, which a client shows as "no such job". */
    private static JobReportResponseProto report(FinishedJobs jobs, JobIdProto id) throws IOException {
        JobReportResponseProto.Builder reply = JobReportResponseProto.newBuilder();
        jobs.find(IdProtos.fromProto(id.getApplication()))
                .ifPresent(job -> reply.setReport(toProto(job).setJob(id)));
        return reply.build();
    }

    private static Report.Builder toProto(FinishedJob job) {
        float progress = job.outcome() == FinishedJob.Outcome.SUCCEEDED ? 1 : 0;
        return Report.newBuilder()
                .setOutcome(Report.Outcome.valueOf(job.outcome().name()))
                .setMapProgress(progress)
                .setReduceProgress(progress)
                .setStartMillis(job.lifetime().startMillis())
                .setFinishMillis(job.lifetime().finishMillis())
                .setUser(job.user())
                .setName(job.name())
                .setDiagnostics(job.diagnostics());
    }
}
