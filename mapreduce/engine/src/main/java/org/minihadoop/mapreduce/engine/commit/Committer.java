package org.minihadoop.mapreduce.engine.commit;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ExecutorService;
import java.util.function.Consumer;
import org.minihadoop.common.daemon.Futures;
import org.minihadoop.common.daemon.Threads;
import org.minihadoop.common.error.ClusterException;
import org.minihadoop.dfs.client.FileSystems;
import org.minihadoop.mapreduce.engine.control.AttemptSummary;
import org.minihadoop.mapreduce.engine.control.Outcome;
import org.minihadoop.mapreduce.engine.id.TaskAttemptId;
import org.minihadoop.mapreduce.engine.id.TaskType;
import org.minihadoop.mapreduce.engine.order.JobOrder;
import org.minihadoop.mapreduce.engine.stored.StoredPath;

/** Makes every change to a job's staged output, in order, on a thread of its own. */
public final class Committer {
    private static final int LEAST_TICKS_BETWEEN_PAGES = 2;
    /** A crash then costs a long job at most this fraction of its work, and its journal stays a few hundred files. */
    private static final int AGE_PER_PAGE_INTERVAL = 50;

    /** What earlier masters have left: the winning attempts whose work is still there, or the whole job done. */
    public record Inheritance(List<AttemptSummary> finished, boolean isPublished) {}

    private final ExecutorService thread = Threads.pool("committer", 1);
    private final Map<Integer, List<String>> filesByTask = new HashMap<>();
    private final JobOrder job;
    private final int masterAttempt;
    private final FileSystems fileSystems;
    private final Workspace workspace;
    private final Journal journal;
    private boolean isPrepared;
    private boolean isPublished;
    private long ticks;
    private long nextPageTick = LEAST_TICKS_BETWEEN_PAGES;

    public Committer(JobOrder job, int masterAttempt, FileSystems fileSystems) throws IOException {
        this.job = job;
        this.masterAttempt = masterAttempt;
        this.fileSystems = fileSystems;
        this.workspace = new Workspace(workspaceRoot(job, fileSystems), masterAttempt);
        this.journal = new Journal(workspace.journal(), job.info().id());
    }

    /** Removes all that a job keeps while it runs. It must have ended. */
    public static void cleanUp(JobOrder job, FileSystems fileSystems) throws IOException {
        workspaceRoot(job, fileSystems).delete();
        StoredPath.of(fileSystems, job.stagingDirectory()).delete();
    }

    public void cleanUp() throws IOException {
        Threads.stop(thread);
        cleanUp(job, fileSystems);
    }

    /** Comes before every other call. */
    public Inheritance takeOver() throws IOException {
        if (masterAttempt == 1) {
            return new Inheritance(List.of(), false);
        }
        workspace.takeOver();
        // Someone may have removed the staged output instead, with the directory that it lay in.
        isPublished = workspace.wasPublished()
                && job.output().isPresent()
                && StoredPath.of(fileSystems, job.output().get()).exists();
        isPrepared = isPublished;
        Map<Integer, Journal.Entry> winners = new LinkedHashMap<>();
        for (Journal.Entry entry : journal.read()) {
            if (entry.attempt().outcome() == Outcome.SUCCEEDED) {
                winners.put(keyOf(entry.attempt().id()), entry);
            } else {
                winners.values()
                        .removeIf(winner ->
                                winner.attempt().id().equals(entry.attempt().id()));
            }
        }
        if (!isPublished) {
            keepOnlyFilesOf(winners);
        }
        return new Inheritance(
                winners.values().stream().map(Journal.Entry::attempt).toList(), isPublished);
    }

    public String directoryOf(TaskAttemptId attempt) {
        return workspace.directoryOf(attempt).toString();
    }

    public void prepare() throws IOException {
        Futures.await(Futures.supply(thread, this::prepareOnce));
    }

    /** {@code then} is given the problem, if there was one. */
    public void commit(TaskAttemptId attempt, Consumer<Optional<String>> then) {
        thread.execute(() -> {
            Optional<String> problem = Optional.empty();
            try {
                prepareOnce();
                // A map that ran again, or a commit that failed half-way, has files there already.
                List<String> files = filesByTask.computeIfAbsent(keyOf(attempt), absent -> new ArrayList<>());
                workspace.withdraw(files);
                files.clear();
                workspace.commit(attempt, files);
            } catch (IOException | RuntimeException e) {
                problem = Optional.of("Its output cannot be committed: "
                        + ClusterException.from(e).getMessage());
            }
            then.accept(problem);
        });
    }

    public void remember(AttemptSummary attempt) {
        thread.execute(() -> journal.add(
                new Journal.Entry(attempt, List.copyOf(filesByTask.getOrDefault(keyOf(attempt.id()), List.of())))));
    }

    public void onTick() {
        if (++ticks >= nextPageTick) {
            nextPageTick = ticks + Math.max(LEAST_TICKS_BETWEEN_PAGES, ticks / AGE_PER_PAGE_INTERVAL);
            thread.execute(this::writeJournalPage);
        }
    }

    public void publish() throws IOException {
        Futures.await(Futures.supply(thread, () -> {
            prepareOnce();
            if (!isPublished && job.output().isPresent()) {
                workspace.publishAs(StoredPath.of(fileSystems, job.output().get()));
            }
            return true;
        }));
    }

    private boolean prepareOnce() throws IOException {
        if (!isPrepared) {
            workspace.prepare(job.settings().bool("mapreduce.fileoutputcommitter.marksuccessfuljobs", true));
            isPrepared = true;
        }
        return true;
    }

    private void writeJournalPage() {
        try {
            if (isPrepared) {
                journal.writePage();
            }
        } catch (IOException e) {
            System.err.println("The journal will be written later: "
                    + ClusterException.from(e).getMessage());
        }
    }

    /** A task may have been committed after the journal's last page, or withdrawn to be committed again. */
    private void keepOnlyFilesOf(Map<Integer, Journal.Entry> winners) throws IOException {
        Set<String> unclaimed = workspace.stagedFiles();
        winners.values().removeIf(winner -> !unclaimed.containsAll(winner.files()));
        winners.forEach((task, winner) -> {
            filesByTask.put(task, new ArrayList<>(winner.files()));
            winner.files().forEach(unclaimed::remove);
        });
        workspace.withdraw(unclaimed);
    }

    private int keyOf(TaskAttemptId attempt) {
        return attempt.task().index()
                + (attempt.type() == TaskType.MAP ? 0 : job.info().maps());
    }

    private static StoredPath workspaceRoot(JobOrder job, FileSystems fileSystems) throws IOException {
        return job.output().isPresent()
                ? Workspace.rootBeside(
                        StoredPath.of(fileSystems, job.output().get()),
                        job.info().id())
                : StoredPath.of(fileSystems, job.stagingDirectory()).child("workspace");
    }
}
