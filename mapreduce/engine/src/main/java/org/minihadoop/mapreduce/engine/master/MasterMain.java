package org.minihadoop.mapreduce.engine.master;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.List;
import org.minihadoop.common.daemon.Clock;
import org.minihadoop.common.daemon.Threads;
import org.minihadoop.common.error.ClusterException;
import org.minihadoop.common.rpc.ListenAddress;
import org.minihadoop.common.rpc.ThreadedRpcServer;
import org.minihadoop.common.security.CallerCheck;
import org.minihadoop.common.security.Credentials;
import org.minihadoop.dfs.client.FileSystems;
import org.minihadoop.mapreduce.engine.container.ContainerEnvironment;
import org.minihadoop.mapreduce.engine.container.ContainerProcess;
import org.minihadoop.mapreduce.engine.container.JobContainers;
import org.minihadoop.mapreduce.engine.control.JobEnd;
import org.minihadoop.mapreduce.engine.order.JobOrder;
import org.minihadoop.mapreduce.engine.order.JobSecret;
import org.minihadoop.mapreduce.engine.order.OrderDelivery;
import org.minihadoop.mapreduce.engine.protocol.UserProtocol;
import org.minihadoop.mapreduce.engine.protocol.WorkerProtocol;
import org.minihadoop.mapreduce.engine.report.HistoryFiles;
import org.minihadoop.mapreduce.engine.report.JobReport;
import org.minihadoop.mapreduce.engine.worker.WorkerLoop;
import org.minihadoop.mapreduce.engine.worker.Workplace;
import org.minihadoop.yarn.client.MasterClient;
import org.minihadoop.yarn.protocol.FinalStatus;
import org.minihadoop.yarn.protocol.MasterAddress;
import org.minihadoop.yarn.protocol.MasterRegistration;
import org.minihadoop.yarn.protocol.Verdict;

/** The process that is a job's ApplicationMaster. */
public final class MasterMain {
    /** A submitter that has not come by then finds the outcome in the job's history. */
    private static final Duration LONGEST_WAIT_FOR_SUBMITTER = Duration.ofSeconds(1);

    private static final int LONGEST_VERDICT = 16 * 1024;

    private final ContainerEnvironment container;
    private final JobSecret secret;
    private final JobOrder job;
    private final JobContainers containers;
    private final FileSystems fileSystems;
    private final MasterClient cluster;
    private final ContainerWorkers workers;
    private final JobRun run;
    private volatile boolean isLeaving;

    private MasterMain(ContainerEnvironment container) throws IOException {
        Credentials credentials = container.identity().credentials();
        this.container = container;
        this.secret = JobSecret.in(credentials);
        this.job = OrderDelivery.receive(credentials);
        this.containers = new JobContainers(job);
        this.fileSystems = new FileSystems(job.settings(), container.identity());
        this.cluster = MasterClient.of(job.settings(), credentials);
        this.workers = new ContainerWorkers(cluster, containers);
        this.run = new JobRun(job, container.id().attempt().number(), workers, fileSystems);
    }

    public static void main(String[] args) {
        ContainerProcess.run(() -> new MasterMain(ContainerEnvironment.ofThisProcess()).run());
    }

    private void run() throws IOException {
        // A task may be what killed an earlier master.
        if (containers.masterRunsTasks() && container.id().attempt().number() == 1) {
            run.conductor().employResident(container.worker(), container.node());
            new WorkerLoop(job, Workplace.in(container, job, secret), run.conductor(), fileSystems).startThread();
        }
        InetSocketAddress address = listen();
        // In this order, a master that is allowed to register knows that any later one will find its output's place,
        // and take it away.
        run.prepare();
        MasterRegistration registration =
                cluster.register(new MasterAddress(container.node().host(), address.getPort(), ""));
        Threads.start("cluster-news", () -> relayNews(registration, address));
        leave(run.runToEnd());
    }

    private InetSocketAddress listen() throws IOException {
        ThreadedRpcServer server = ThreadedRpcServer.start(
                new ListenAddress(
                        "yarn.nodemanager.address",
                        new InetSocketAddress(container.node().host(), 0)),
                CallerCheck.from(job.settings(), secret.signer(), Clock.system()),
                List.of(WorkerProtocol.service(job, run.conductor()), UserProtocol.service(run.bulletin())));
        return new InetSocketAddress(container.node().host(), server.address().getPort());
    }

    private void relayNews(MasterRegistration registration, InetSocketAddress address) {
        Credentials credentials = secret.withTokensOf(container.identity().credentials());
        try {
            workers.serve(
                    run.conductor(),
                    registration,
                    type -> containers.launchOfWorker(type, address, credentials, secret));
        } catch (IOException | RuntimeException e) {
            if (!isLeaving) {
                ContainerProcess.die(e);
            }
        }
    }

    private void leave(JobReport report) throws IOException {
        JobEnd end = report.end().orElseThrow();
        try {
            new HistoryFiles(job.settings(), fileSystems).write(report);
        } catch (IOException e) {
            System.err.println(
                    "The job's history is not kept: " + ClusterException.from(e).getMessage());
        }
        isLeaving = true;
        String diagnostics =
                end.diagnostics().substring(0, Math.min(end.diagnostics().length(), LONGEST_VERDICT));
        cluster.finish(new Verdict(FinalStatus.valueOf(end.outcome().name()), diagnostics, ""));
        try {
            run.cleanUp();
        } finally {
            run.bulletin().announce(report);
            run.bulletin().awaitSubmitterLeaving(LONGEST_WAIT_FOR_SUBMITTER);
        }
    }
}
