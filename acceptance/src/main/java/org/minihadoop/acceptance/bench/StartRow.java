package org.minihadoop.acceptance.bench;

import java.io.IOException;
import java.time.Duration;
import java.util.List;

/** Format and start a cluster, until it says that a job can run. */
final class StartRow implements Row {
    private final Row firstJob = WordCountRow.ofOneLine();

    @Override
    public String name() {
        return "start";
    }

    @Override
    public List<Figure> run(Trial trial) throws IOException {
        trial.close();
        trial.settle();
        long start = System.nanoTime();
        trial.cluster();
        return List.of(Figure.time(name(), Duration.ofNanos(System.nanoTime() - start)));
    }

    @Override
    public void check(Trial trial) throws IOException {
        firstJob.prepare(trial);
        firstJob.run(trial);
        firstJob.check(trial);
    }
}
