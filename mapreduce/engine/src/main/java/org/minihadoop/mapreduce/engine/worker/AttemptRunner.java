package org.minihadoop.mapreduce.engine.worker;

import java.io.IOException;
import org.jspecify.annotations.Nullable;
import org.minihadoop.dfs.client.FileSystems;
import org.minihadoop.mapreduce.engine.container.UserClassLoader;
import org.minihadoop.mapreduce.engine.control.Assignment;
import org.minihadoop.mapreduce.engine.control.AttemptResult;
import org.minihadoop.mapreduce.engine.control.MapOutputSite;
import org.minihadoop.mapreduce.engine.copying.CopyProgram;
import org.minihadoop.mapreduce.engine.counters.TaskMeter;
import org.minihadoop.mapreduce.engine.fetch.Fetcher;
import org.minihadoop.mapreduce.engine.id.TaskAttemptId;
import org.minihadoop.mapreduce.engine.id.TaskType;
import org.minihadoop.mapreduce.engine.order.JobOrder;
import org.minihadoop.mapreduce.engine.segment.BadSegmentException;
import org.minihadoop.mapreduce.engine.streaming.StreamingProgram;
import org.minihadoop.mapreduce.engine.task.Front;
import org.minihadoop.mapreduce.engine.task.FrontKind;
import org.minihadoop.mapreduce.engine.task.JobRuntime;
import org.minihadoop.mapreduce.engine.task.TaskContext;
import org.minihadoop.mapreduce.engine.task.TaskRunner;
import org.minihadoop.mapreduce.engine.task.Tasks;
import org.minihadoop.mapreduce.engine.typed.TypedFront;

/** Runs attempts on the engine's data path, one at a time, and turns whatever happens into a result. */
final class AttemptRunner {
    private final JobOrder job;
    private final Workplace workplace;
    private final FileSystems fileSystems;
    private final Fetcher fetcher;
    private @Nullable Tasks tasks;

    AttemptRunner(JobOrder job, Workplace workplace, FileSystems fileSystems) {
        this.job = job;
        this.workplace = workplace;
        this.fileSystems = fileSystems;
        this.fetcher = new Fetcher(workplace.node(), workplace.shuffleSecret(), job.settings());
    }

    AttemptResult run(TaskOrder order, TaskMeter meter) {
        TaskAttemptId attempt = order.attempt();
        TaskContext context = new TaskContext(attempt, order.outputDirectory(), workplace.scratchDirectory(), meter);
        try {
            boolean hasFiles = attempt.type() == TaskType.MAP
                    ? tasks().runMap(context, order.split(), workplace.node().outputOf(attempt))
                    : tasks().runReduce(context, sink -> fetcher.fetch(order.assignment(), sink));
            return new AttemptResult.Succeeded(
                    attempt, meter.counters(), workplace.node().shufflePort(), hasFiles);
        } catch (Throwable thrown) {
            // Its buffers may be why there is no memory, and are in no state to be used again.
            tasks = null;
            return resultOf(order.assignment(), thrown);
        }
    }

    /** Made within the first attempt, since it runs the user's code, whose failure must be that attempt's. */
    private Tasks tasks() throws IOException {
        if (tasks == null) {
            ClassLoader loader = UserClassLoader.over(
                    workplace.userJars(), Thread.currentThread().getContextClassLoader());
            Thread.currentThread().setContextClassLoader(loader);
            tasks = new TaskRunner(
                    new JobRuntime(job.settings(), fileSystems, job.info().reduces(), workplace.memoryBytes()),
                    front(loader));
        }
        return tasks;
    }

    private Front front(ClassLoader loader) {
        return switch (FrontKind.of(job.settings())) {
            case JAVA -> new TypedFront(job.definition(), loader);
            case STREAMING -> StreamingProgram::new;
            case COPY -> CopyProgram::new;
        };
    }

    private static AttemptResult resultOf(Assignment assignment, Throwable thrown) {
        // A reducer's iterator cannot throw a checked exception, and the user's code may wrap what it does throw.
        for (Throwable cause : Diagnostics.causesOf(thrown)) {
            if (cause instanceof BadSegmentException bad) {
                for (MapOutputSite site : assignment.mapOutputs()) {
                    for (TaskAttemptId map : site.maps()) {
                        if (map.task().index() == bad.map()) {
                            String why = bad.getMessage() + " (on " + site.node() + ")";
                            return new AttemptResult.InputLost(assignment.attempt(), map, why);
                        }
                    }
                }
            }
        }
        thrown.printStackTrace(System.err);
        return new AttemptResult.Failed(assignment.attempt(), Diagnostics.of(thrown));
    }
}
