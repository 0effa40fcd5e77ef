package org.minihadoop.mapreduce.engine.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.minihadoop.common.security.Identity;
import org.minihadoop.common.settings.Settings;
import org.minihadoop.dfs.client.FileSystems;
import org.minihadoop.mapreduce.engine.control.JobEnd;
import org.minihadoop.mapreduce.engine.counters.Counters;
import org.minihadoop.mapreduce.engine.id.JobId;
import org.minihadoop.mapreduce.engine.order.StagingArea;
import org.minihadoop.yarn.protocol.ApplicationId;
import org.minihadoop.yarn.protocol.Lifetime;

class HistoryFilesTest {
    private static final JobId JOB = new JobId(new ApplicationId(1, 1));
    private static final JobReport REPORT = new JobReport(
            new JobInfo(JOB, "name", "ann", "default", 1, 2, 3),
            new JobReport.Progress(1, 0.5f),
            Optional.of(JobEnd.failure("it threw")),
            new Lifetime(4, 5),
            Counters.of(Map.of("group", Map.of("name", 6L))),
            List.of());

    @TempDir
    Path directory;

    private HistoryFiles history;

    @BeforeEach
    void writeOneJob() throws IOException {
        Settings settings = Settings.of(Map.of("fs.defaultFS", "file:///", StagingArea.KEY, directory.toString()));
        history = new HistoryFiles(settings, new FileSystems(settings, Identity.of("ann")));
        history.write(REPORT);
    }

    @Test
    void aJobIsFoundByItsIdAloneUntilItsFileIsTooOld() throws IOException {
        long writtenMillis = Files.getLastModifiedTime(file()).toMillis();

        history.deleteOlderThan(writtenMillis);
        assertThat(history.findOfAnyUser(JOB)).contains(REPORT);
        history.deleteOlderThan(writtenMillis + 1);
        assertThat(history.findOfAnyUser(JOB)).isEmpty();
    }

    @Test
    void aFileOfALaterFormatIsRefused() throws IOException {
        Files.write(
                file(),
                ReportProtos.toProto(REPORT).toBuilder()
                        .setFormatVersion(2)
                        .build()
                        .toByteArray());

        assertThatThrownBy(() -> history.find("ann", JOB)).hasMessageContaining("has format 2");
    }

    private Path file() {
        return directory.resolve("ann/minihadoop-history/" + JOB + ".job");
    }
}
