package org.minihadoop.mapreduce.engine.control;

import org.minihadoop.mapreduce.engine.id.TaskAttemptId;

/** What a job's control wants done. Effects are to be carried out in the order given. */
public sealed interface Effect {
    record Want(WorkerDemand demand) implements Effect {}

    /** Start a worker in the container that was granted. */
    record Launch(WorkerId worker) implements Effect {}

    record Assign(WorkerId worker, Assignment assignment) implements Effect {}

    /** End the worker, whatever it is doing, and give its container back. */
    record Dismiss(WorkerId worker) implements Effect {}

    /** Move the attempt's files into the job's staged output, and report how that went. */
    record Commit(TaskAttemptId attempt) implements Effect {}

    record Remember(AttemptSummary summary) implements Effect {}

    /** The last effect: publish the staged output if the job succeeded, and otherwise drop it. */
    record Finish(JobEnd end) implements Effect {}
}
