package org.minihadoop.yarn.resourcemanager.scheduler;

import static org.assertj.core.api.Assertions.assertThat;
import static org.minihadoop.yarn.resourcemanager.scheduler.Rig.gigabytes;

import java.time.Duration;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.minihadoop.yarn.protocol.ApplicationId;

class PreemptionTest {
    private static final Duration PAST_GRACE = Duration.ofSeconds(18);

    private static Rig halves(String... more) {
        Rig rig = new Rig(
                Stream.concat(Stream.of("root.queues=a,b", "root.a.capacity=50", "root.b.capacity=50"), Stream.of(more))
                        .toArray(String[]::new));
        rig.node("one", 4);
        rig.node("two", 4);
        return rig;
    }

    private static ApplicationId greedy(Rig rig, String queue, int gigabytes) {
        ApplicationId id = rig.application(queue);
        rig.ask(id, gigabytes(gigabytes), 99);
        rig.schedule();
        return id;
    }

    @Test
    void aQueueGetsItsGuaranteeBackAfterAWarningAndNoMoreThanThat() {
        Rig rig = halves();
        ApplicationId borrower = greedy(rig, "a", 1);
        ApplicationId owner = greedy(rig, "b", 1);

        rig.pass(Duration.ofSeconds(5));
        assertThat(rig.scheduler.preemptionWarnings(borrower)).hasSize(4);
        assertThat(rig.evicted).isEmpty();

        rig.pass(PAST_GRACE.multipliedBy(3));
        assertThat(rig.held(owner)).hasSize(4);
        assertThat(rig.evicted).hasSize(4);
    }

    @Test
    void theVictimsForALargeContainerAreAllOnOneNode() {
        Rig rig = halves();
        greedy(rig, "a", 1);
        ApplicationId owner = greedy(rig, "b", 3);

        rig.pass(PAST_GRACE);

        assertThat(rig.held(owner)).hasSize(1);
        assertThat(rig.evicted)
                .hasSize(3)
                .allMatch(victim -> victim.node().equals(rig.held(owner).get(0).node()));
    }

    @Test
    void aLeafMayClaimWhatItsParentIsGuaranteed() {
        Rig rig = halves("root.b.queues=busy,idle", "root.b.busy.capacity=25", "root.b.idle.capacity=75");
        greedy(rig, "a", 1);
        ApplicationId owner = greedy(rig, "busy", 1);

        rig.pass(PAST_GRACE);

        assertThat(rig.held(owner)).hasSize(4);
    }

    @Test
    void victimsAreSparedIfTheDemandGoesAway() {
        Rig rig = halves();
        ApplicationId borrower = greedy(rig, "a", 1);
        ApplicationId owner = greedy(rig, "b", 1);
        rig.pass(Duration.ofSeconds(5));

        rig.finish(owner);
        rig.pass(PAST_GRACE);

        assertThat(rig.evicted).isEmpty();
        assertThat(rig.scheduler.preemptionWarnings(borrower)).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"root.a.disable_preemption=true", "yarn.resourcemanager.scheduler.monitor.enable=false"})
    void nothingIsTakenWherePreemptionIsOff(String setting) {
        Rig rig = halves(setting);
        greedy(rig, "a", 1);
        greedy(rig, "b", 1);

        rig.pass(PAST_GRACE);

        assertThat(rig.evicted).isEmpty();
    }
}
