package org.minihadoop.mapreduce.engine.control;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import org.junit.jupiter.api.Test;

class JobSimulationTest {
    private static final int SEEDS = Integer.getInteger("minihadoop.simulation.seeds", 300);

    @Test
    void throughAnyFaultsAJobEndsWithEachTaskCommittedOnce() {
        for (int seed = 0; seed < SEEDS; seed++) {
            Random random = new Random(seed);
            int maps = random.nextInt(30);
            int reduces = random.nextInt(6);
            try {
                assertThat(new SimulatedJob(random, maps, reduces, random.nextDouble() / 8).run())
                        .hasSize(reduces == 0 ? maps : reduces);
            } catch (AssertionError | RuntimeException failure) {
                throw new AssertionError("Seed " + seed, failure);
            }
        }
    }

    @Test
    void aJobOfTenThousandMapsAndAThousandReducesEnds() {
        assertThat(new SimulatedJob(new Random(1), 10_000, 1_000, 0).run()).hasSize(1_000);
    }
}
