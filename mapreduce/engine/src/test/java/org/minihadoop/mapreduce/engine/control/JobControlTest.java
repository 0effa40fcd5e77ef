package org.minihadoop.mapreduce.engine.control;

import static org.assertj.core.api.Assertions.assertThat;
import static org.minihadoop.mapreduce.engine.control.Rehearsal.node;

import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.minihadoop.common.settings.Settings;
import org.minihadoop.mapreduce.engine.counters.Counters;
import org.minihadoop.mapreduce.engine.id.TaskAttemptId;
import org.minihadoop.mapreduce.engine.id.TaskId;
import org.minihadoop.mapreduce.engine.id.TaskType;
import org.minihadoop.mapreduce.engine.split.Split;
import org.minihadoop.yarn.protocol.Machine;

class JobControlTest {
    @Test
    void oneWorkerRunsEveryMapAndThenTheReduceWhoseCommitEndsTheJob() {
        Rehearsal job = Rehearsal.of(2, 1);
        assertThat(job.demand.count()).isEqualTo(2);

        job.startWorker("w", "a");
        job.succeed("w", false);
        job.succeed("w", false);
        assertThat(job.assignments.get("w").mapOutputs())
                .singleElement()
                .satisfies(site -> assertThat(site.maps()).hasSize(2));
        job.succeed("w", true);
        assertThat(job.end).isNull();
        job.tell(control -> control.onCommitEnded(job.commits.get(0), Optional.empty()));

        assertThat(job.end).isEqualTo(JobEnd.SUCCESS);
        assertThat(job.dismissed).containsExactly("w");
    }

    @Test
    void aNewMasterRunsAMapWhoseFilesAreGoneAlthoughEveryReduceIsDone() {
        Rehearsal first = Rehearsal.of(1, 1);
        first.startWorker("w", "a");
        first.succeed("w", false);
        first.succeed("w", false);

        Rehearsal second = new Rehearsal(
                Rehearsal.shape(List.of(List.of()), 1, 2),
                ControlPolicy.from(Settings.empty(), true),
                first.remembered.subList(1, 2));
        assertThat(second.end).isNull();
        second.startWorker("w", "a");
        second.succeed("w", true);
        assertThat(second.end).isNull();
        second.tell(control -> control.onCommitEnded(second.commits.get(0), Optional.empty()));

        assertThat(second.end).isEqualTo(JobEnd.SUCCESS);
    }

    @Test
    void aResidentWorkerOutlastsASlowCommit() {
        Rehearsal job = Rehearsal.of(1, 1);
        job.tell(control -> {
            control.onResidentWorker(new WorkerId("thread"), node("a"));
            control.onWorkerReady(new WorkerId("thread"));
        });
        job.succeed("thread", true);

        job.pass(Duration.ofMinutes(1));
        job.tell(control -> control.onCommitEnded(job.commits.get(0), Optional.empty()));

        assertThat(job.assignments).containsKey("thread");
    }

    @Test
    void aJobWithNoTasksSucceedsAtOnce() {
        assertThat(Rehearsal.of(0, 0).end).isEqualTo(JobEnd.SUCCESS);
    }

    @Test
    void aWorkerTakesMapsOnItsNodeThenInItsRackThenAnywhere() {
        Rehearsal job = Rehearsal.of(List.of(List.of("far"), List.of("near"), List.of("here")), 0, Map.of());
        job.tell(control -> {
            control.onNodeJoined(node("here"), "/one", Optional.empty());
            control.onNodeJoined(node("near"), "/one", Optional.empty());
            control.onNodeJoined(node("far"), "/two", Optional.empty());
        });
        assertThat(job.demand.byRack()).isEqualTo(Map.of("/one", 2, "/two", 1));

        job.startWorker("w", "here");
        for (int map = 0; map < 3; map++) {
            job.succeed("w", false);
        }

        assertThat(job.remembered)
                .extracting(attempt ->
                        attempt.id().task().index() + " " + attempt.place().locality())
                .containsExactly("2 NODE", "1 RACK", "0 ELSEWHERE");
    }

    @Test
    void nodesThatShareAMachineGetNoMoreWorkersThanItHasCores() {
        Rehearsal job = Rehearsal.of(100, 0);
        for (String host : List.of("a", "b", "c")) {
            job.tell(control -> control.onNodeJoined(node(host), "/rack", Optional.of(new Machine("laptop", 2))));
        }
        assertThat(job.demand.count()).isEqualTo(2);

        job.startWorker("first", "a");
        job.startWorker("second", "b");
        job.startWorker("surplus", "c");

        assertThat(job.demand.count()).isZero();
        assertThat(job.dismissed).containsExactly("surplus");
    }

    @Test
    void noMoreMapsRunAtOnceThanTheJobAllows() {
        Rehearsal job =
                Rehearsal.of(Collections.nCopies(9, List.of()), 0, Map.of("mapreduce.job.running.map.limit", "3"));

        assertThat(job.demand.count()).isEqualTo(3);
    }

    @Test
    void aFailedTaskEndsItsWorkerAndIsRetriedOnAnotherNode() {
        Rehearsal job = Rehearsal.of(2, 0);
        job.startWorker("failing", "a");
        job.startWorker("healthy", "b");
        TaskId task = job.attemptOn("failing").task();

        job.fail("failing", "disk trouble");
        assertThat(job.demand.avoidedHosts()).containsExactly("a");
        job.startWorker("again", "a");
        job.succeed("healthy", false);

        assertThat(job.dismissed).containsExactly("failing");
        assertThat(job.assignments).doesNotContainKey("again");
        assertThat(job.attemptOn("healthy")).isEqualTo(task.attempt(1));
    }

    @Test
    void theFourthFailureFailsTheJobWithTheTasksOwnWordsFirst() {
        Rehearsal job = Rehearsal.of(1, 1);
        for (int attempt = 0; attempt < 4; attempt++) {
            assertThat(job.end).isNull();
            job.startWorker("w" + attempt, "a");
            job.fail("w" + attempt, "java.lang.NumberFormatException: x");
        }

        assertThat(job.end.outcome()).isEqualTo(Outcome.FAILED);
        assertThat(job.end.diagnostics())
                .startsWith("java.lang.NumberFormatException: x")
                .contains("4 times");
    }

    @Test
    void workersThatTheClusterTakesAwayCostATaskNoAttempts() {
        Rehearsal job = Rehearsal.of(1, 0);
        for (int attempt = 0; attempt < 10; attempt++) {
            WorkerId worker = new WorkerId("w" + attempt);
            job.startWorker(worker.name(), "a");
            job.tell(control -> control.onWorkerEnded(worker, Outcome.KILLED, "preempted"));
        }

        assertThat(job.end).isNull();
        assertThat(job.demand.count()).isEqualTo(1);
    }

    @Test
    void workersThatNeverStartFailTheJob() {
        Rehearsal job = Rehearsal.of(1, 0);
        for (int tries = 0; job.end == null && tries < 100; tries++) {
            WorkerId worker = new WorkerId("w" + tries);
            job.tell(control -> control.onGrant(worker, node("a"), TaskType.MAP));
            job.tell(control -> control.onWorkerEnded(worker, Outcome.FAILED, "Unrecognized option: -Xnonsense"));
        }

        assertThat(job.end.diagnostics()).contains("-Xnonsense");
    }

    @Test
    void aTaskTimesOutOnlyIfItShowsNoSignOfWork() {
        Rehearsal job = Rehearsal.of(List.of(List.of()), 0, Map.of("mapreduce.task.timeout", "2000"));
        job.startWorker("w", "a");
        for (boolean isWorking : List.of(true, true, true, false, false)) {
            assertThat(job.dismissed).isEmpty();
            job.tell(control -> control.onProgress(
                    new WorkerId("w"), new AttemptProgress(job.attemptOn("w"), 0, isWorking, Counters.EMPTY)));
            job.pass(Duration.ofSeconds(1));
        }

        assertThat(job.remembered).singleElement().satisfies(attempt -> {
            assertThat(attempt.outcome()).isEqualTo(Outcome.FAILED);
            assertThat(attempt.diagnostics()).contains("mapreduce.task.timeout");
        });
    }

    @Test
    void aStragglerGetsACopyAndOnlyTheFirstToFinishCommits() {
        Rehearsal job = Rehearsal.of(2, 0);
        job.startWorker("slow", "a");
        job.startWorker("quick", "b");
        job.pass(Duration.ofSeconds(2));
        job.succeed("quick", false);

        job.pass(Duration.ofSeconds(4));
        TaskAttemptId copy = job.attemptOn("quick");
        assertThat(copy.task()).isEqualTo(job.attemptOn("slow").task());
        job.succeed("quick", true);
        job.succeed("slow", true);

        assertThat(job.commits).containsExactly(copy);
        assertThat(job.dismissed).containsExactly("slow");
    }

    @Test
    void outputThatAReduceCannotFetchIsMadeAgainWithAllElseOnThatNode() {
        Rehearsal job = Rehearsal.of(3, 1);
        job.startWorker("survivor", "a");
        job.startWorker("doomed", "b");
        TaskAttemptId lost = job.attemptOn("doomed");
        job.succeed("doomed", false);
        job.succeed("doomed", false);
        job.succeed("survivor", false);

        job.report("survivor", new AttemptResult.InputLost(job.attemptOn("survivor"), lost, "Connection refused"));
        job.succeed("survivor", false);
        job.succeed("survivor", false);

        assertThat(job.dismissed).containsExactly("doomed");
        assertThat(job.assignments.get("survivor").mapOutputs()).singleElement().satisfies(site -> {
            assertThat(site.node()).isEqualTo(node("a"));
            assertThat(site.maps()).hasSize(3);
        });
    }

    @Test
    void anIdleWorkerIsGivenBack() {
        Rehearsal job =
                Rehearsal.of(Collections.nCopies(2, List.of()), 1, Map.of("mapreduce.map.speculative", "false"));
        job.startWorker("busy", "a");
        job.startWorker("idle", "b");
        job.succeed("idle", false);

        job.pass(Duration.ofSeconds(6));

        assertThat(job.dismissed).containsExactly("idle");
    }

    @Test
    void aWorkerThatTheClusterWantsBackFinishesItsTaskAndTakesNoOther() {
        Rehearsal job = Rehearsal.of(2, 0);
        job.startWorker("w", "a");

        job.tell(control -> control.onWorkerWantedBack(new WorkerId("w")));
        assertThat(job.dismissed).isEmpty();
        job.succeed("w", false);

        assertThat(job.dismissed).containsExactly("w");
    }

    @Test
    void aMapWorkerMakesWayForReducesThatNeedAnotherKindOfContainer() {
        JobShape shape = Rehearsal.shape(List.of(List.of()), 1, 1);
        Rehearsal job = new Rehearsal(shape, ControlPolicy.from(Settings.empty(), false), List.of());
        job.startWorker("small", "a");

        job.succeed("small", false);

        assertThat(job.dismissed).containsExactly("small");
        assertThat(job.demand.type()).isEqualTo(TaskType.REDUCE);
    }

    @Test
    void aMasterThatRunsTasksItselfAsksForHelpOnlyIfTheyTakeLong() {
        Rehearsal job = Rehearsal.of(5, 1);
        job.tell(control -> {
            control.onResidentWorker(new WorkerId("master"), node("a"));
            control.onWorkerReady(new WorkerId("master"));
        });
        assertThat(job.demand.count()).isZero();

        job.pass(Duration.ofSeconds(3));

        assertThat(job.demand.count()).isEqualTo(4);
    }

    @Test
    void aSecondMasterRunsOnlyWhatTheFirstLeftUnfinished() {
        Rehearsal first = Rehearsal.of(2, 0);
        first.startWorker("w", "a");
        first.succeed("w", false);

        JobShape shape = Rehearsal.shape(Collections.nCopies(2, List.of()), 0, 2);
        Rehearsal second = new Rehearsal(shape, ControlPolicy.from(Settings.empty(), true), first.remembered);
        second.startWorker("w", "a");

        assertThat(second.attemptOn("w")).hasToString("attempt_1_0001_m_000001_1000");
        second.succeed("w", false);
        assertThat(second.end).isEqualTo(JobEnd.SUCCESS);
    }

    @Test
    void theLargestSplitRunsFirst() {
        List<Split> splits = List.of(new Split(new byte[0], 1, List.of()), new Split(new byte[0], 2, List.of()));
        JobShape shape = new JobShape(Rehearsal.JOB, splits, 0, 1);
        Rehearsal job = new Rehearsal(shape, ControlPolicy.from(Settings.empty(), true), List.of());

        job.startWorker("w", "a");

        assertThat(job.attemptOn("w").task().index()).isEqualTo(1);
    }
}
