package org.minihadoop.acceptance.bench;

import java.io.IOException;
import java.util.List;
import org.minihadoop.acceptance.cluster.TeraCheck;

/** Each system's own terasort of 2 GB, checked by Hadoop's teravalidate. */
final class TeraSortRow implements Row {
    private static final String ROWS = "20000000";
    private static final String INPUT = Trial.FOLDER + "/unsorted";
    private static final String OUTPUT = Trial.FOLDER + "/sorted";

    @Override
    public String name() {
        return "terasort";
    }

    @Override
    public void prepare(Trial trial) throws IOException {
        trial.cluster().run("mapred", "example", "teragen", ROWS, INPUT);
    }

    @Override
    public List<Figure> run(Trial trial) throws IOException {
        trial.remove(OUTPUT);
        return List.of(Figure.time(
                name(), trial.time("mapred", "example", "terasort", "-D", "mapreduce.job.reduces=2", INPUT, OUTPUT)));
    }

    @Override
    public void check(Trial trial) throws IOException {
        trial.expect(
                TeraCheck.stockReport(trial.cluster(), OUTPUT).equals(TeraCheck.expectedReport(trial.files(), INPUT)),
                "Hadoop's teravalidate finds the input's rows, in order");
    }
}
