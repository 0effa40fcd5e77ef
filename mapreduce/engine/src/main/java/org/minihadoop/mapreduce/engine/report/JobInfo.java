package org.minihadoop.mapreduce.engine.report;

import org.minihadoop.mapreduce.engine.id.JobId;
import org.minihadoop.yarn.protocol.ApplicationReport;
import org.minihadoop.yarn.protocol.Description;

/** What is settled about a job when it is submitted. */
public record JobInfo(JobId id, String name, String user, String queue, long submitMillis, int maps, int reduces) {
    /** The ResourceManager does not know how many tasks a job has. */
    public static JobInfo of(ApplicationReport application) {
        Description description = application.description();
        long submitMillis = application.lifetime().startMillis();
        return new JobInfo(
                new JobId(application.id()),
                description.name(),
                application.user(),
                description.queue(),
                submitMillis,
                0,
                0);
    }
}
