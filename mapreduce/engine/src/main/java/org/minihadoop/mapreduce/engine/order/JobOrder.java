package org.minihadoop.mapreduce.engine.order;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.minihadoop.common.settings.Settings;
import org.minihadoop.mapreduce.engine.id.JobId;
import org.minihadoop.mapreduce.engine.report.JobInfo;
import org.minihadoop.mapreduce.engine.split.Split;
import org.minihadoop.mapreduce.engine.task.PreparedJob;
import org.minihadoop.yarn.protocol.Description;

/**
 * All that a master needs to run a job.
 *
 * @param definition what the tasks run, as the engine's data path reads it
 * @param output the directory to publish, unless the job has none
 */
public record JobOrder(
        JobInfo info,
        Settings settings,
        byte[] definition,
        Optional<String> output,
        List<Split> splits,
        List<Attachment> attachments) {

    public static JobOrder of(PreparedJob job, JobId id, String user) {
        String queue = job.settings().string("mapreduce.job.queuename", Description.DEFAULT_QUEUE);
        JobInfo info = new JobInfo(
                id,
                job.name(),
                user,
                queue,
                System.currentTimeMillis(),
                job.splits().size(),
                job.reduces());
        return new JobOrder(info, job.settings(), job.definition(), job.output(), job.splits(), List.of());
    }

    public JobOrder withSettings(Settings others) {
        return new JobOrder(info, others, definition, output, splits, attachments);
    }

    public JobOrder withAttachments(List<Attachment> others) {
        return new JobOrder(info, settings, definition, output, splits, others);
    }

    public long inputBytes() {
        long bytes = 0;
        for (Split split : splits) {
            bytes += split.length();
        }
        return bytes;
    }

    public List<String> namesOf(Attachment.Kind kind) {
        List<String> names = new ArrayList<>();
        for (Attachment attachment : attachments) {
            if (attachment.kind() == kind) {
                names.add(attachment.name());
            }
        }
        return names;
    }

    /** Where the files that were uploaded for this job alone lie. */
    public String stagingDirectory() {
        return StagingArea.from(settings).directoryOf(info.user(), info.id());
    }
}
