package org.minihadoop.acceptance.jobs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.util.regex.Pattern;
import org.apache.hadoop.mapreduce.Cluster;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.JobID;
import org.apache.hadoop.mapreduce.JobStatus;
import org.apache.hadoop.mapreduce.TaskCounter;
import org.apache.hadoop.mapreduce.TaskType;
import org.junit.jupiter.api.Test;
import org.minihadoop.acceptance.SharedClusters;
import org.minihadoop.acceptance.cluster.MiniHadoopCluster;

class JobHistoryTest {
    @Test
    void hadoopsClientReadsTheCountersAndTasksOfOurFinishedJob() throws IOException, InterruptedException {
        MiniHadoopCluster ours = SharedClusters.ours();
        String printed = ours.run("mapred", "example", "teragen", "-Dmapreduce.job.maps=2", "10", "/history/rows")
                .errors();
        JobID id = JobID.forName(Pattern.compile("job_\\d+_\\d+")
                .matcher(printed)
                .results()
                .findFirst()
                .orElseThrow()
                .group());

        Cluster client = new Cluster(ours.stockConfiguration());
        try {
            // The history server starts after the daemons that a job needs.
            Job job = await().ignoreExceptions().until(() -> client.getJob(id), found -> found != null);

            assertThat(job.getJobState()).isEqualTo(JobStatus.State.SUCCEEDED);
            assertThat(job.getCounters()
                            .findCounter(TaskCounter.MAP_OUTPUT_RECORDS)
                            .getValue())
                    .isEqualTo(10);
            assertThat(job.getTaskReports(TaskType.MAP))
                    .hasSize(2)
                    .allMatch(task -> task.getTaskCounters()
                                    .findCounter(TaskCounter.MAP_OUTPUT_RECORDS)
                                    .getValue()
                            == 5);
            assertThat(job.getTaskCompletionEvents(0, 10)).hasSize(2);
        } finally {
            client.close();
        }
    }
}
