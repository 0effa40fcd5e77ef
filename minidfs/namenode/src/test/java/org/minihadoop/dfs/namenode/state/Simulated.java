package org.minihadoop.dfs.namenode.state;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** Gives each test a {@link Simulation} with no nodes. */
abstract class Simulated {
    static final String RACK = "/rack";
    static final Duration UNTIL_STALE = Duration.ofSeconds(10);
    static final Duration UNTIL_DEAD = Duration.ofSeconds(61);

    Simulation cluster;

    @BeforeEach
    void start(@TempDir Path directory) throws IOException {
        cluster = new Simulation(directory, 1);
    }

    @AfterEach
    void stop() throws IOException {
        cluster.close();
    }
}
