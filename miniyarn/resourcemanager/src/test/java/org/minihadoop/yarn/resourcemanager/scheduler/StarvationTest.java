package org.minihadoop.yarn.resourcemanager.scheduler;

import static org.assertj.core.api.Assertions.assertThat;
import static org.minihadoop.yarn.resourcemanager.scheduler.Rig.gigabytes;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.minihadoop.yarn.protocol.ApplicationId;

class StarvationTest {
    @ParameterizedTest
    @ValueSource(strings = {"100", "50"})
    void aLargeContainerIsNotStarvedByAStreamOfSmallOnes(String queueMaximum) {
        Rig rig = new Rig(
                "root.queues=a,b",
                "root.a.capacity=50",
                "root.b.capacity=50",
                "root.a.maximum-capacity=" + queueMaximum,
                "root.ordering-policy=fair");
        rig.node("one", 8);
        ApplicationId small = rig.application("a");
        rig.ask(small, gigabytes(1), 1000);
        rig.schedule();
        ApplicationId large = rig.application("a");
        rig.ask(large, gigabytes(3), 1);

        for (int ended = 0; ended < 3; ended++) {
            rig.release(rig.held(small).get(0));
            rig.schedule();
        }

        assertThat(rig.held(large)).hasSize(1);
    }

    @Test
    void aReservationGivesWayToTheContainerThatItsNodesTenantWaitsFor() {
        Rig rig = new Rig();
        rig.node("one", 4);
        ApplicationId holder = rig.application();
        rig.ask(holder, gigabytes(2), 1);
        rig.schedule();
        rig.ask(rig.application(), gigabytes(3), 1);
        rig.ask(holder, gigabytes(1), 1);
        assertThat(rig.schedule()).isEmpty();

        rig.pass(Duration.ofSeconds(7));

        assertThat(rig.held(holder)).hasSize(2);
    }

    @Test
    void mastersTakeAtMostHalfAndTheRestSayWhyTheyWait() {
        Rig rig = new Rig();
        rig.node("one", 4);
        List<ApplicationId> ids = List.of(rig.application(), rig.application(), rig.application());
        ids.forEach(id -> rig.scheduler.askForMaster(id, gigabytes(1)));

        assertThat(rig.schedule()).hasSize(2);
        assertThat(rig.scheduler.whyWaiting(ids.get(2)).orElseThrow()).contains("maximum-am-resource-percent");

        rig.finish(ids.get(0));
        rig.schedule();
        assertThat(rig.held(ids.get(2))).hasSize(1);
    }

    @Test
    void aLoneMasterIsAdmittedWhateverItsSize() {
        Rig rig = new Rig("maximum-am-resource-percent=0.01");
        rig.node("one", 4);
        rig.scheduler.askForMaster(rig.application(), gigabytes(4));

        assertThat(rig.schedule()).hasSize(1);
    }

    @Test
    void whenMastersLeaveEachOtherNoRoomTheYoungerIsSentBack() {
        Rig rig = new Rig();
        rig.node("one", 4);
        ApplicationId older = rig.application();
        ApplicationId younger = rig.application();
        rig.scheduler.askForMaster(older, gigabytes(1));
        rig.scheduler.askForMaster(younger, gigabytes(1));
        rig.schedule();
        rig.ask(older, gigabytes(3), 1);
        rig.ask(younger, gigabytes(3), 1);

        rig.pass(Duration.ofSeconds(12));

        assertThat(rig.evicted).extracting(grant -> grant.id().application()).containsExactly(younger);
        assertThat(rig.held(older)).hasSize(2);
    }

    @Test
    void anApplicationSaysWhenThereIsNoNodeOrNoneThatIsWell() {
        Rig rig = new Rig();
        ApplicationId id = rig.application();
        rig.scheduler.askForMaster(id, gigabytes(1));
        rig.schedule();
        assertThat(rig.scheduler.whyWaiting(id).orElseThrow()).contains("Waiting for a NodeManager");

        rig.scheduler.setClosed(rig.node("one", 4), Optional.of("its disk is full."));

        assertThat(rig.schedule()).isEmpty();
        assertThat(rig.scheduler.whyWaiting(id).orElseThrow()).contains("one:1 does not because its disk is full.");
    }
}
