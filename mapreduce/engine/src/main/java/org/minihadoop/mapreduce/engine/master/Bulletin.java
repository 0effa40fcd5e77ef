package org.minihadoop.mapreduce.engine.master;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.minihadoop.common.daemon.Clock;
import org.minihadoop.common.daemon.Futures;
import org.minihadoop.mapreduce.engine.control.AttemptSummary;
import org.minihadoop.mapreduce.engine.control.JobEnd;
import org.minihadoop.mapreduce.engine.control.Outcome;
import org.minihadoop.mapreduce.engine.counters.Counters;
import org.minihadoop.mapreduce.engine.report.JobInfo;
import org.minihadoop.mapreduce.engine.report.JobReport;
import org.minihadoop.mapreduce.engine.report.LiveJob;
import org.minihadoop.yarn.protocol.Lifetime;

/** What a master tells the users of its job. They hear of the end only once it is announced, and so is safe. */
public final class Bulletin implements LiveJob {
    private final CompletableFuture<JobReport> announced = new CompletableFuture<>();
    private final CompletableFuture<Boolean> submitterLeft = new CompletableFuture<>();
    private final JobInfo info;
    private final Conductor conductor;
    private final Clock clock;
    private final long startMillis;

    Bulletin(JobInfo info, Conductor conductor, Clock clock) {
        this.info = info;
        this.conductor = conductor;
        this.clock = clock;
        this.startMillis = clock.millis();
    }

    @Override
    public JobReport follow(Duration limit, int failuresSeen) throws IOException {
        Optional<JobReport> last = Futures.awaitUpTo(announced, limit);
        List<AttemptSummary> failures = conductor.failuresAfter(failuresSeen);
        return last.isPresent() ? last.get().withAttempts(failures) : running(Counters.EMPTY, failures);
    }

    @Override
    public JobReport report() throws IOException {
        return announced.isDone() ? Futures.await(announced) : running(conductor.counters(), conductor.attempts());
    }

    @Override
    public void kill() {
        conductor.tell(control -> control.onAbort(new JobEnd(Outcome.KILLED, "A user asked for it.")));
    }

    @Override
    public void leave() {
        submitterLeft.complete(true);
    }

    JobReport reportOf(JobEnd end) {
        return new JobReport(
                info,
                conductor.progress(),
                Optional.of(end),
                new Lifetime(startMillis, clock.millis()),
                conductor.counters(),
                conductor.attempts());
    }

    public void announce(JobReport last) {
        announced.complete(last);
    }

    void awaitSubmitterLeaving(Duration limit) throws IOException {
        Futures.awaitUpTo(submitterLeft, limit);
    }

    private JobReport running(Counters counters, List<AttemptSummary> attempts) {
        return new JobReport(
                info, conductor.progress(), Optional.empty(), Lifetime.since(startMillis), counters, attempts);
    }
}
