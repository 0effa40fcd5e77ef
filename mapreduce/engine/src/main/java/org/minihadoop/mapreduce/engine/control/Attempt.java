package org.minihadoop.mapreduce.engine.control;

import java.time.Duration;
import org.minihadoop.common.daemon.Clock;
import org.minihadoop.mapreduce.engine.counters.Counters;
import org.minihadoop.mapreduce.engine.id.TaskAttemptId;
import org.minihadoop.yarn.protocol.Lifetime;

/** An attempt that is running. */
final class Attempt {
    private final TaskAttemptId id;
    private final Task task;
    private final Worker worker;
    private final Locality locality;
    private final long startNanos;
    private final long startMillis;
    private long workedNanos;
    private float fraction;
    private Counters counters = Counters.EMPTY;

    Attempt(Task task, Worker worker, Locality locality, Clock clock) {
        this.id = task.nextAttemptId();
        this.task = task;
        this.worker = worker;
        this.locality = locality;
        this.startNanos = clock.nanos();
        this.startMillis = clock.millis();
        this.workedNanos = startNanos;
    }

    TaskAttemptId id() {
        return id;
    }

    Task task() {
        return task;
    }

    Worker worker() {
        return worker;
    }

    float fraction() {
        return fraction;
    }

    Counters counters() {
        return counters;
    }

    void note(AttemptProgress progress, long nowNanos) {
        fraction = progress.fraction();
        counters = progress.counters();
        if (progress.isWorking()) {
            workedNanos = nowNanos;
        }
    }

    Duration age(long nowNanos) {
        return Duration.ofNanos(nowNanos - startNanos);
    }

    Duration silence(long nowNanos) {
        return Duration.ofNanos(nowNanos - workedNanos);
    }

    AttemptSummary success(AttemptResult.Succeeded result, long nowMillis) {
        return new AttemptSummary(
                id, Outcome.SUCCEEDED, place(result.shufflePort()), lifetime(nowMillis), result.counters(), "");
    }

    AttemptSummary stopped(Outcome outcome, String why, long nowMillis) {
        return new AttemptSummary(id, outcome, place(0), lifetime(nowMillis), counters, why);
    }

    private AttemptSummary.Place place(int shufflePort) {
        return new AttemptSummary.Place(worker.id(), worker.node(), shufflePort, locality);
    }

    private Lifetime lifetime(long nowMillis) {
        return new Lifetime(startMillis, nowMillis);
    }
}
