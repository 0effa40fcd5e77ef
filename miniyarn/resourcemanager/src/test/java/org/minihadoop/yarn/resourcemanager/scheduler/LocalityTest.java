package org.minihadoop.yarn.resourcemanager.scheduler;

import static org.assertj.core.api.Assertions.assertThat;
import static org.minihadoop.yarn.resourcemanager.scheduler.Rig.gigabytes;
import static org.minihadoop.yarn.resourcemanager.scheduler.Rig.row;

import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.minihadoop.yarn.protocol.ApplicationId;
import org.minihadoop.yarn.protocol.NodeId;
import org.minihadoop.yarn.protocol.ResourceRequest;

class LocalityTest {
    private final Rig rig = new Rig();
    private final ApplicationId id = rig.application();

    @BeforeEach
    void addNodes() {
        rig.node("far", "/other", gigabytes(4));
        rig.node("near", "/home", gigabytes(1));
        rig.node("wanted", "/home", gigabytes(1));
    }

    @Test
    void aContainerGoesToItsHostThenAfterAWaitToItsRackAndThenAnywhere() {
        rig.scheduler.ask(
                id, List.of(row("wanted", gigabytes(1), 3), row("/home", gigabytes(1), 3), row("*", gigabytes(1), 3)));

        rig.schedule();
        assertThat(rig.hosts(id)).containsExactly("wanted");
        rig.pass(Duration.ofMillis(400));
        assertThat(rig.hosts(id)).containsExactly("wanted", "near");
        rig.pass(Duration.ofMillis(200));
        assertThat(rig.hosts(id)).containsExactly("wanted", "near", "far");
    }

    @Test
    void nothingWaitsForAHostThatIsNoNode() {
        rig.scheduler.ask(id, List.of(row("elsewhere", gigabytes(1), 1), row("*", gigabytes(1), 1)));

        assertThat(rig.schedule()).hasSize(1);
    }

    @Test
    void strictLocalityNeverLeavesItsHost() {
        rig.scheduler.ask(
                id,
                List.of(
                        row("wanted", gigabytes(1), 2),
                        new ResourceRequest(1, 0, "/home", gigabytes(1), 2, false),
                        new ResourceRequest(1, 0, "*", gigabytes(1), 2, false)));

        rig.pass(Duration.ofSeconds(30));

        assertThat(rig.hosts(id)).containsExactly("wanted");
    }

    @Test
    void blacklistedHostsAndRacksGetNothingUntilTheyAreTakenOff() {
        rig.scheduler.changeBlacklist(id, List.of("far", "/home"), List.of());
        rig.ask(id, gigabytes(1), 1);
        rig.pass(Duration.ofSeconds(3));
        assertThat(rig.scheduler.whyWaiting(id).orElseThrow()).contains("ruled out every running node");

        rig.scheduler.changeBlacklist(id, List.of(), List.of("far"));
        rig.schedule();

        assertThat(rig.hosts(id)).containsExactly("far");
    }

    @Test
    void aMasterAvoidsTheNodeOnWhichItFailed() {
        rig.scheduler.avoidForMaster(id, new NodeId("far", 1));
        rig.scheduler.askForMaster(id, gigabytes(1));

        rig.schedule();

        assertThat(rig.hosts(id)).containsExactly("near");
    }
}
