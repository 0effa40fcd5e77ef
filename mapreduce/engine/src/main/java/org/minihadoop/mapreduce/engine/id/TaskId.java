package org.minihadoop.mapreduce.engine.id;

/** Names one map or reduce of a job. A map's index is that of its split, and a reduce's that of its partition. */
public record TaskId(JobId job, TaskType type, int index) {
    public TaskAttemptId attempt(int number) {
        return new TaskAttemptId(this, number);
    }

    String suffix() {
        String digits = Integer.toString(index);
        String padding = "0".repeat(Math.max(0, 6 - digits.length()));
        return job.application().suffix() + (type == TaskType.MAP ? "_m_" : "_r_") + padding + digits;
    }

    @Override
    public String toString() {
        return "task_" + suffix();
    }
}
