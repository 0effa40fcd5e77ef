package org.minihadoop.mapreduce.engine.protocol;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.util.Optional;
import org.minihadoop.common.rpc.RpcClient;
import org.minihadoop.common.rpc.RpcEndpoint;
import org.minihadoop.common.rpc.RpcService;
import org.minihadoop.common.security.TokenKind;
import org.minihadoop.mapreduce.engine.control.AttemptProgress;
import org.minihadoop.mapreduce.engine.control.AttemptResult;
import org.minihadoop.mapreduce.engine.control.WorkerId;
import org.minihadoop.mapreduce.engine.id.JobId;
import org.minihadoop.mapreduce.engine.order.JobOrder;
import org.minihadoop.mapreduce.engine.order.JobSecret;
import org.minihadoop.mapreduce.engine.order.OrderProtos;
import org.minihadoop.mapreduce.engine.wire.JobOrderProto;
import org.minihadoop.mapreduce.engine.wire.NextTaskRequestProto;
import org.minihadoop.mapreduce.engine.wire.NextTaskResponseProto;
import org.minihadoop.mapreduce.engine.wire.NoWordsProto;
import org.minihadoop.mapreduce.engine.wire.ProgressRequestProto;
import org.minihadoop.mapreduce.engine.wire.ProgressResponseProto;
import org.minihadoop.mapreduce.engine.worker.Foreman;
import org.minihadoop.mapreduce.engine.worker.TaskOrder;

/** Both ends of the calls that a worker makes to its master. */
public final class WorkerProtocol implements Foreman {
    private static final String NAME = "org.minihadoop.mapreduce.WorkerProtocol";

    private final JobId job;
    private final RpcClient rpc;

    public WorkerProtocol(JobId job, InetSocketAddress master, JobSecret secret) {
        this.job = job;
        this.rpc = new RpcClient(RpcEndpoint.of("job's master", master, NAME), secret.login());
    }

    public static RpcService service(JobOrder order, Foreman foreman) {
        JobId job = order.info().id();
        return RpcService.forTokens(NAME, TokenKind.JOB)
                .on("describeJob", NoWordsProto.parser(), (caller, request) -> OrderProtos.withoutSplits(order))
                .on(
                        "nextTask",
                        NextTaskRequestProto.parser(),
                        (caller, request) -> WorkerProtos.toProto(foreman.nextTask(
                                new WorkerId(request.getWorker()), WorkerProtos.fromProto(job, request))))
                .on(
                        "progress",
                        ProgressRequestProto.parser(),
                        (caller, request) -> ProgressResponseProto.newBuilder()
                                .setIsWanted(foreman.report(
                                        new WorkerId(request.getWorker()), WorkerProtos.fromProto(job, request)))
                                .build());
    }

    /** The job without its splits, which come one at a time. */
    public JobOrder describeJob() throws IOException {
        return OrderProtos.fromProto(
                rpc.call("describeJob", NoWordsProto.getDefaultInstance(), JobOrderProto.parser()));
    }

    @Override
    public Optional<TaskOrder> nextTask(WorkerId worker, Optional<AttemptResult> last) throws IOException {
        return WorkerProtos.fromProto(
                job, rpc.call("nextTask", WorkerProtos.toProto(worker, last), NextTaskResponseProto.parser()));
    }

    @Override
    public boolean report(WorkerId worker, AttemptProgress progress) throws IOException {
        return rpc.call("progress", WorkerProtos.toProto(worker, progress), ProgressResponseProto.parser())
                .getIsWanted();
    }
}
