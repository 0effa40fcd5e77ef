package org.minihadoop.mapreduce.engine.commit;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.minihadoop.common.security.Identity;
import org.minihadoop.common.settings.Settings;
import org.minihadoop.common.storage.FileTrees;
import org.minihadoop.dfs.client.FileSystems;
import org.minihadoop.mapreduce.engine.control.AttemptSummary;
import org.minihadoop.mapreduce.engine.control.Locality;
import org.minihadoop.mapreduce.engine.control.Outcome;
import org.minihadoop.mapreduce.engine.control.WorkerId;
import org.minihadoop.mapreduce.engine.counters.Counters;
import org.minihadoop.mapreduce.engine.id.JobId;
import org.minihadoop.mapreduce.engine.id.TaskAttemptId;
import org.minihadoop.mapreduce.engine.id.TaskId;
import org.minihadoop.mapreduce.engine.id.TaskType;
import org.minihadoop.mapreduce.engine.order.JobOrder;
import org.minihadoop.mapreduce.engine.stored.StoredPath;
import org.minihadoop.mapreduce.engine.task.PreparedJob;
import org.minihadoop.yarn.protocol.ApplicationId;
import org.minihadoop.yarn.protocol.Lifetime;
import org.minihadoop.yarn.protocol.NodeId;

class CommitterTest {
    private static final JobId JOB = new JobId(new ApplicationId(1, 1));

    private final FileSystems fileSystems =
            new FileSystems(Settings.of(Map.of("fs.defaultFS", "file:///")), Identity.of("user"));

    @TempDir
    Path directory;

    @Test
    void outputAppearsOnlyWhenPublishedAndHasOnlyWhatWasCommitted() throws IOException {
        Committer master = master(1);
        write(master, attempt(0, 0), "part-0", "2024/a-0");
        write(master, attempt(0, 1), "part-0", "loser");
        write(master, attempt(1, 0), "2024/a-1");

        assertThat(commit(master, attempt(0, 0))).isEmpty();
        assertThat(commit(master, attempt(1, 0))).isEmpty();
        assertThat(output()).doesNotExist();
        master.publish();
        master.cleanUp();

        assertThat(filesOfOutput()).containsExactly("2024/a-0", "2024/a-1", "_SUCCESS", "part-0");
        assertThat(FileTrees.children(output().getParent())).containsExactly(output());
    }

    @Test
    void stagedOutputThatWasRemovedIsNotTakenForPublished() throws IOException {
        master(1);
        FileTrees.delete(output().resolveSibling("_" + JOB).resolve("1/output"));

        assertThat(new Committer(order(), 2, fileSystems).takeOver().isPublished())
                .isFalse();
    }

    @Test
    void aTaskThatIsCommittedAgainReplacesItsEarlierFiles() throws IOException {
        Committer master = master(1);
        write(master, attempt(0, 0), "part-0", "only-at-first");
        commit(master, attempt(0, 0));
        write(master, attempt(0, 1), "part-0");

        assertThat(commit(master, attempt(0, 1))).isEmpty();
        master.publish();

        assertThat(filesOfOutput()).containsExactly("_SUCCESS", "part-0");
        assertThat(output().resolve("part-0")).hasContent(attempt(0, 1).toString());
    }

    @Test
    void aMasterThatWakesBesideItsReplacementCanNeitherCommitNorPublish() throws IOException {
        Committer old = master(1);
        Committer replacement = master(2);

        write(old, attempt(0, 0), "part-0", "deep/part-0");
        assertThat(commit(old, attempt(0, 0))).isPresent();
        assertThatThrownBy(old::publish).isInstanceOf(IOException.class);
        assertThat(output()).doesNotExist();

        write(replacement, attempt(0, 1000), "part-0");
        commit(replacement, attempt(0, 1000));
        replacement.publish();
        assertThat(output().resolve("part-0")).hasContent(attempt(0, 1000).toString());
    }

    @Test
    void aNewMasterKeepsWhatTheJournalVouchesForAndDropsTheRest() throws IOException {
        Committer old = master(1);
        write(old, attempt(0, 0), "part-0");
        commit(old, attempt(0, 0));
        old.remember(success(attempt(0, 0)));
        old.onTick();
        old.onTick();
        write(old, attempt(1, 0), "unvouched");
        commit(old, attempt(1, 0));

        Committer replacement = new Committer(order(), 2, fileSystems);

        assertThat(replacement.takeOver().finished()).containsExactly(success(attempt(0, 0)));
        replacement.publish();
        assertThat(filesOfOutput()).containsExactly("_SUCCESS", "part-0");
    }

    @Test
    void aNewMasterSeesThatItsPredecessorHadPublished() throws IOException {
        master(1).publish();
        Committer replacement = new Committer(order(), 2, fileSystems);

        assertThat(replacement.takeOver().isPublished()).isTrue();
        replacement.publish();
        assertThat(filesOfOutput()).containsExactly("_SUCCESS");
    }

    @Test
    void anOutputDirectoryThatSomeoneElseMadeMeanwhileIsLeftAlone() throws IOException {
        Committer master = master(1);
        Files.createDirectory(output());

        assertThatThrownBy(master::publish).hasMessageContaining("while the job ran");
        assertThat(output()).isEmptyDirectory();
    }

    @Test
    void aJobWithNoOutputIsTakenOverBesideItsUploadedFiles() throws IOException {
        PreparedJob prepared = new PreparedJob("job", order().settings(), new byte[0], Optional.empty(), List.of(), 0);
        JobOrder job = JobOrder.of(prepared, JOB, "user");
        StoredPath staging = StoredPath.of(fileSystems, job.stagingDirectory());
        staging.child("0-job.jar").write(new byte[1]);
        new Committer(job, 1, fileSystems).prepare();

        Committer replacement = new Committer(job, 2, fileSystems);
        assertThat(replacement.takeOver().isPublished()).isFalse();
        replacement.publish();
        replacement.cleanUp();

        assertThat(staging.exists()).isFalse();
    }

    private Committer master(int number) throws IOException {
        Committer committer = new Committer(order(), number, fileSystems);
        committer.takeOver();
        committer.prepare();
        return committer;
    }

    private JobOrder order() {
        Settings settings = Settings.of(Map.of("yarn.app.mapreduce.am.staging-dir", directory + "/staging"));
        return JobOrder.of(
                new PreparedJob("job", settings, new byte[0], Optional.of("file:" + output()), List.of(), 2),
                JOB,
                "user");
    }

    private Path output() {
        return directory.resolve("results/out");
    }

    private List<String> filesOfOutput() throws IOException {
        try (Stream<Path> files = Files.walk(output())) {
            return files.filter(Files::isRegularFile)
                    .map(file -> output().relativize(file).toString())
                    .sorted()
                    .toList();
        }
    }

    private void write(Committer master, TaskAttemptId attempt, String... files) throws IOException {
        for (String file : files) {
            StoredPath.of(fileSystems, master.directoryOf(attempt))
                    .resolve(file)
                    .write(attempt.toString().getBytes(UTF_8));
        }
    }

    private static Optional<String> commit(Committer master, TaskAttemptId attempt) {
        CompletableFuture<Optional<String>> problem = new CompletableFuture<>();
        master.commit(attempt, problem::complete);
        return problem.join();
    }

    private static TaskAttemptId attempt(int reduce, int number) {
        return new TaskId(JOB, TaskType.REDUCE, reduce).attempt(number);
    }

    private static AttemptSummary success(TaskAttemptId attempt) {
        AttemptSummary.Place place = new AttemptSummary.Place(new WorkerId("w"), new NodeId("a", 1), 2, Locality.NODE);
        Counters counters = Counters.of(Map.of("group", Map.of("name", -7L)));
        return new AttemptSummary(attempt, Outcome.SUCCEEDED, place, new Lifetime(1, 2), counters, "");
    }
}
