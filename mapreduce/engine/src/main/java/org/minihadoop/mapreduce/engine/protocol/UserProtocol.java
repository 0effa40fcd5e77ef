package org.minihadoop.mapreduce.engine.protocol;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.time.Duration;
import org.minihadoop.common.rpc.RpcClient;
import org.minihadoop.common.rpc.RpcEndpoint;
import org.minihadoop.common.rpc.RpcService;
import org.minihadoop.common.security.Login;
import org.minihadoop.common.security.TokenKind;
import org.minihadoop.mapreduce.engine.report.JobReport;
import org.minihadoop.mapreduce.engine.report.LiveJob;
import org.minihadoop.mapreduce.engine.report.ReportProtos;
import org.minihadoop.mapreduce.engine.wire.FollowRequestProto;
import org.minihadoop.mapreduce.engine.wire.JobReportProto;
import org.minihadoop.mapreduce.engine.wire.NoWordsProto;
import org.minihadoop.yarn.protocol.MasterAddress;

/** Both ends of the calls that a job's submitter, or {@code mapred job}, makes to its master. */
public final class UserProtocol implements LiveJob, AutoCloseable {
    private static final String NAME = "org.minihadoop.mapreduce.UserProtocol";
    private static final NoWordsProto NO_WORDS = NoWordsProto.getDefaultInstance();
    /** A master that is silent for so long may have been replaced, which only the ResourceManager can say. */
    private static final Duration TIMEOUT = Duration.ofSeconds(10);

    private final RpcClient rpc;

    public UserProtocol(MasterAddress master, Login login) {
        InetSocketAddress address = new InetSocketAddress(master.host(), master.rpcPort());
        this.rpc = new RpcClient(RpcEndpoint.of("job's master", address, NAME).withTimeout(TIMEOUT), login);
    }

    public static RpcService service(LiveJob job) {
        return RpcService.forUsers(NAME, TokenKind.JOB)
                .on(
                        "follow",
                        FollowRequestProto.parser(),
                        (caller, request) -> ReportProtos.toProto(
                                job.follow(Duration.ofMillis(request.getWaitMillis()), request.getFailuresSeen())))
                .on("report", NoWordsProto.parser(), (caller, request) -> ReportProtos.toProto(job.report()))
                .on("kill", NoWordsProto.parser(), (caller, request) -> {
                    job.kill();
                    return NO_WORDS;
                })
                .on("leave", NoWordsProto.parser(), (caller, request) -> {
                    job.leave();
                    return NO_WORDS;
                });
    }

    @Override
    public JobReport follow(Duration limit, int failuresSeen) throws IOException {
        FollowRequestProto request = FollowRequestProto.newBuilder()
                .setWaitMillis((int) limit.toMillis())
                .setFailuresSeen(failuresSeen)
                .build();
        return ReportProtos.fromProto(rpc.call("follow", request, JobReportProto.parser()));
    }

    @Override
    public JobReport report() throws IOException {
        return ReportProtos.fromProto(rpc.call("report", NO_WORDS, JobReportProto.parser()));
    }

    @Override
    public void kill() throws IOException {
        rpc.call("kill", NO_WORDS, NoWordsProto.parser());
    }

    @Override
    public void leave() throws IOException {
        rpc.call("leave", NO_WORDS, NoWordsProto.parser());
    }

    @Override
    public void close() {
        rpc.close();
    }
}
