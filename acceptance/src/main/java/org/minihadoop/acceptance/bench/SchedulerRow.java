package org.minihadoop.acceptance.bench;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.minihadoop.acceptance.cluster.Command;
import org.minihadoop.acceptance.cluster.Project;

/**
 * Allocations a second on one core, for 1,000 applications on 5,000 simulated nodes. Only ours is measured.
 */
final class SchedulerRow implements Row {
    private static final String NODES = "5000";
    private static final String APPLICATIONS = "1000";
    private static final String ALLOCATIONS = "500000";

    @Override
    public String name() {
        return "scheduler";
    }

    @Override
    public List<Figure> run(Trial trial) throws IOException {
        if (trial.contender() != Contender.MINIHADOOP) {
            return List.of();
        }
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        String classPath = Project.root().resolve("shell/target/lib") + "/*";
        String main = "org.minihadoop.yarn.resourcemanager.load.SimulatedLoad";
        Command load = new Command(List.of(
                "taskset",
                "-c",
                firstAllowedCore(),
                java,
                "-XX:+UseSerialGC",
                "-Xms1g",
                "-Xmx1g",
                "-cp",
                classPath,
                main,
                NODES,
                APPLICATIONS,
                ALLOCATIONS));
        return List.of(
                new Figure(name(), Double.parseDouble(load.succeed().output().strip()), Figure.Unit.PER_SECOND));
    }

    @Override
    public void check(Trial trial) {
        // The simulation itself exits with an error if it finds a node overcommitted.
    }

    private static String firstAllowedCore() throws IOException {
        String affinity = new Command(List.of(
                        "taskset", "-cp", Long.toString(ProcessHandle.current().pid())))
                .succeed()
                .output();
        return affinity.substring(affinity.lastIndexOf(':') + 1).strip().split("\\D", 2)[0];
    }
}
