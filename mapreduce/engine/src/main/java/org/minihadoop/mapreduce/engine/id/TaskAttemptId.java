package org.minihadoop.mapreduce.engine.id;

/** Names one try at a task. */
public record TaskAttemptId(TaskId task, int number) {
    public TaskType type() {
        return task.type();
    }

    @Override
    public String toString() {
        return "attempt_" + task.suffix() + "_" + number;
    }
}
