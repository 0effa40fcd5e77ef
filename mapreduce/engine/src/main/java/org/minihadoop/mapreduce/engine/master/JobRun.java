package org.minihadoop.mapreduce.engine.master;

import java.io.IOException;
import org.minihadoop.common.daemon.AwakeClock;
import org.minihadoop.common.daemon.Clock;
import org.minihadoop.common.daemon.Futures;
import org.minihadoop.common.error.ClusterException;
import org.minihadoop.dfs.client.FileSystems;
import org.minihadoop.mapreduce.engine.commit.Committer;
import org.minihadoop.mapreduce.engine.container.JobContainers;
import org.minihadoop.mapreduce.engine.control.ControlPolicy;
import org.minihadoop.mapreduce.engine.control.JobControl;
import org.minihadoop.mapreduce.engine.control.JobEnd;
import org.minihadoop.mapreduce.engine.control.JobShape;
import org.minihadoop.mapreduce.engine.control.Outcome;
import org.minihadoop.mapreduce.engine.order.JobOrder;
import org.minihadoop.mapreduce.engine.report.JobReport;

/** One master's run of a job, from taking over what an earlier one left to publishing the output. */
public final class JobRun {
    private static final int TICKS_THAT_MEAN_A_PAUSE = 4;

    private final Committer committer;
    private final Conductor conductor;
    private final Bulletin bulletin;

    /** {@code masterAttempt} counts from 1. Any earlier master is fenced before this returns. */
    public JobRun(JobOrder job, int masterAttempt, WorkerSupply supply, FileSystems fileSystems) throws IOException {
        Clock clock = new AwakeClock(Clock.system(), JobControl.TICK.multipliedBy(TICKS_THAT_MEAN_A_PAUSE));
        committer = new Committer(job, masterAttempt, fileSystems);
        Committer.Inheritance inheritance = committer.takeOver();

        JobControl control = new JobControl(
                new JobShape(job.info().id(), job.splits(), job.info().reduces(), masterAttempt),
                ControlPolicy.from(job.settings(), new JobContainers(job).workersRunBothTypes()),
                inheritance.finished(),
                clock);
        if (inheritance.isPublished()) {
            control.onAbort(JobEnd.SUCCESS);
        }
        conductor = new Conductor(job, control, supply, committer);
        bulletin = new Bulletin(job.info(), conductor, clock);
    }

    public Conductor conductor() {
        return conductor;
    }

    public Bulletin bulletin() {
        return bulletin;
    }

    /** Makes the place where output is staged. If that cannot be done, the job fails. */
    public void prepare() {
        try {
            committer.prepare();
        } catch (IOException e) {
            JobEnd failure = JobEnd.failure(ClusterException.from(e).getMessage());
            conductor.tell(control -> control.onAbort(failure));
        }
    }

    /** Keeps the job's clock until it ends, publishes its output if it succeeded, and says how it went. */
    public JobReport runToEnd() throws IOException {
        while (Futures.awaitUpTo(conductor.decided(), JobControl.TICK).isEmpty()) {
            conductor.tell(JobControl::onTick);
            committer.onTick();
        }
        JobEnd end = Futures.await(conductor.decided());
        if (end.outcome() == Outcome.SUCCEEDED) {
            try {
                committer.publish();
            } catch (IOException e) {
                end = JobEnd.failure(ClusterException.from(e).getMessage());
            }
        }
        return bulletin.reportOf(end);
    }

    /** Only for a master that knows that no other will follow it. */
    public void cleanUp() throws IOException {
        committer.cleanUp();
    }
}
