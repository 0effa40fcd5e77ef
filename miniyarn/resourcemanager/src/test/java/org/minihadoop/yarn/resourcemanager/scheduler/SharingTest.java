package org.minihadoop.yarn.resourcemanager.scheduler;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.minihadoop.yarn.resourcemanager.scheduler.Rig.gigabytes;

import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.minihadoop.common.settings.Settings;
import org.minihadoop.yarn.protocol.ApplicationId;
import org.minihadoop.yarn.protocol.Resource;
import org.minihadoop.yarn.resourcemanager.QueueSettings;
import org.minihadoop.yarn.resourcemanager.queues.QueuePlan;

class SharingTest {
    private static final String[] TWO_QUEUES = {
        "root.queues=a,b", "root.a.capacity=75", "root.b.capacity=25", "root.b.maximum-capacity=50"
    };

    @Test
    void roomIsGrantedAtOnceAndAgainTheMomentAContainerEnds() {
        Rig rig = new Rig();
        rig.node("one", 2);
        rig.ask(rig.application(), gigabytes(1), 3);

        assertThat(rig.schedule()).hasSize(2);
        assertThat(rig.schedule()).isEmpty();
        rig.release(rig.running.get(0));
        assertThat(rig.schedule()).hasSize(1);
    }

    @Test
    void aFairQueueSharesMemoryEvenlyWhateverTheContainersSize() {
        Rig rig = new Rig();
        rig.node("one", 8);
        ApplicationId small = rig.application();
        ApplicationId large = rig.application();
        rig.ask(small, gigabytes(1), 99);
        rig.ask(large, gigabytes(2), 99);

        rig.schedule();

        assertThat(rig.held(small)).hasSize(4);
        assertThat(rig.held(large)).hasSize(2);
    }

    @Test
    void aFifoQueueServesByPriorityAndThenByAge() {
        Rig rig = new Rig("root.default.ordering-policy=fifo");
        rig.node("one", 4);
        List<ApplicationId> ids = List.of(rig.application(), rig.application(), rig.application("default", "ann", 5));
        ids.forEach(id -> rig.ask(id, gigabytes(1), 3));

        rig.schedule();

        assertThat(ids.stream().map(id -> rig.held(id).size())).containsExactly(1, 0, 3);
    }

    @Test
    void withCoresCountedEachApplicationGetsAnEqualDominantShare() {
        Rig rig = new Rig("resource-calculator=DominantResourceCalculator");
        rig.node("one", "/rack", new Resource(18 * 1024, 9));
        ApplicationId memoryHungry = rig.application();
        ApplicationId coreHungry = rig.application();
        rig.ask(memoryHungry, new Resource(4096, 1), 99);
        rig.ask(coreHungry, new Resource(1024, 3), 99);

        rig.schedule();

        assertThat(rig.held(memoryHungry)).hasSize(3);
        assertThat(rig.held(coreHungry)).hasSize(2);
    }

    @Test
    void coresLimitNothingUnlessTheyAreCounted() {
        Rig rig = new Rig();
        rig.node("one", "/rack", new Resource(4096, 1));
        rig.ask(rig.application(), new Resource(1024, 2), 4);

        assertThat(rig.schedule()).hasSize(4);
    }

    @Test
    void busyQueuesShareByTheirGuarantees() {
        Rig rig = new Rig(TWO_QUEUES);
        rig.node("one", 8);
        ApplicationId inB = rig.application("b");
        ApplicationId inA = rig.application("a");
        rig.ask(inB, gigabytes(1), 99);
        rig.ask(inA, gigabytes(1), 99);

        rig.schedule();

        assertThat(rig.held(inA)).hasSize(6);
        assertThat(rig.held(inB)).hasSize(2);
    }

    @Test
    void aQueueBorrowsIdleRoomUpToItsMaximumAndThenSaysThatItIsFull() {
        Rig rig = new Rig(TWO_QUEUES);
        rig.node("one", 8);
        ApplicationId first = rig.application("b");
        rig.ask(first, gigabytes(1), 99);
        assertThat(rig.schedule()).hasSize(4);

        ApplicationId second = rig.application("b");
        rig.scheduler.askForMaster(second, gigabytes(1));

        assertThat(rig.schedule()).isEmpty();
        assertThat(rig.scheduler.whyWaiting(second).orElseThrow()).contains("the queue root.b is full");
        assertThat(rig.scheduler.headroom(first).memoryMegabytes()).isZero();
    }

    @Test
    void oneUserStopsAtTheUserLimitAndAnotherGoesOn() {
        Rig rig = new Rig("root.default.user-limit-factor=0.25");
        rig.node("one", 8);
        ApplicationId anns = rig.application("default", "ann", 0);
        ApplicationId bobs = rig.application("default", "bob", 0);
        rig.ask(anns, gigabytes(1), 99);
        rig.ask(bobs, gigabytes(1), 1);

        rig.schedule();

        assertThat(rig.held(anns)).hasSize(3);
        assertThat(rig.held(bobs)).hasSize(1);
    }

    @Test
    void newQueueSettingsApplyToRunningApplications() throws IOException {
        Rig rig = new Rig(TWO_QUEUES);
        rig.node("one", 8);
        ApplicationId id = rig.application("b");
        rig.ask(id, gigabytes(1), 99);
        rig.schedule();

        rig.scheduler.setQueues(QueuePlan.from(QueueSettings.of(
                "root.queues=a,b", "root.a.capacity=75", "root.b.capacity=25", "root.b.maximum-capacity=75")));
        rig.schedule();

        assertThat(rig.held(id)).hasSize(6);
        assertThat(rig.scheduler.queueReport("root.b").shares().currentCapacity())
                .isEqualTo(3);
    }

    @Test
    void aQueueWithApplicationsCannotBeRemoved() {
        Rig rig = new Rig(TWO_QUEUES);
        rig.application("b");

        assertThatThrownBy(() -> rig.scheduler.setQueues(QueuePlan.from(Settings.empty())))
                .hasMessageContaining("root.b has applications");
        assertThat(rig.scheduler.queuePlan().find("b")).isPresent();
    }

    @Test
    void aSizeIsRoundedUpAndOneThatNoNodeHasIsRefused() throws IOException {
        Rig rig = new Rig();
        rig.node("one", 2);

        assertThat(rig.scheduler.normalize(new Resource(200, 0))).isEqualTo(new Resource(256, 1));
        assertThatThrownBy(() -> rig.scheduler.normalize(gigabytes(3)))
                .hasMessageContainingAll("3072 MB", "2048 MB", "yarn.nodemanager.resource.memory-mb");
        assertThatThrownBy(() -> rig.scheduler.normalize(new Resource(-1, 1))).hasMessageContaining("negative");
    }
}
