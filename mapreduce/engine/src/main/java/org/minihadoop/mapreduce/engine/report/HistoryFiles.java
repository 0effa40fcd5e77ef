package org.minihadoop.mapreduce.engine.report;

import com.google.protobuf.InvalidProtocolBufferException;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.minihadoop.common.error.ClusterException;
import org.minihadoop.common.error.ErrorCode;
import org.minihadoop.common.settings.Settings;
import org.minihadoop.dfs.client.FileSystems;
import org.minihadoop.dfs.protocol.FileStatus;
import org.minihadoop.mapreduce.engine.id.JobId;
import org.minihadoop.mapreduce.engine.order.StagingArea;
import org.minihadoop.mapreduce.engine.stored.StoredPath;
import org.minihadoop.mapreduce.engine.wire.JobReportProto;
import org.minihadoop.yarn.protocol.ApplicationReport;

/** The reports of jobs that have ended: a file for each, in its user's staging directory. */
public final class HistoryFiles {
    private static final String SUFFIX = ".job";

    private final StagingArea staging;
    private final FileSystems fileSystems;

    public HistoryFiles(Settings settings, FileSystems fileSystems) {
        this.staging = StagingArea.from(settings);
        this.fileSystems = fileSystems;
    }

    public void write(JobReport report) throws IOException {
        staging.claim(report.info().user(), fileSystems);
        fileOf(report.info().user(), report.info().id())
                .write(ReportProtos.toProto(report).toByteArray());
    }

    public Optional<JobReport> find(String user, JobId job) throws IOException {
        StoredPath file = fileOf(user, job);
        Optional<FileStatus> status = file.status();
        // A master that died while it wrote the file has left it empty.
        return status.isEmpty() || status.get().length() == 0 ? Optional.empty() : Optional.of(read(file));
    }

    public static JobReport read(StoredPath file) throws IOException {
        try {
            JobReportProto proto = JobReportProto.parseFrom(file.read());
            if (proto.hasOutcome()) {
                return ReportProtos.fromProto(proto);
            }
        } catch (InvalidProtocolBufferException e) {
            // Refused below.
        }
        throw new ClusterException(ErrorCode.BAD_STORAGE, file + " is not the history file of a MiniHadoop job.");
    }

    /**
     * The report of a job whose application has ended. The ResourceManager has the last word on how: a job that was
     * killed there, or whose masters all died, has no file, or one that its last master wrote in vain.
     */
    public JobReport reportOfEnded(JobInfo job, ApplicationReport application) throws IOException {
        JobReport bare = JobReport.of(job, application);
        Optional<JobReport> kept = find(job.user(), job.id());
        boolean agrees = kept.isPresent() && kept.get().outcome().equals(bare.outcome());
        return agrees ? kept.get() : bare;
    }

    /** For a job that the ResourceManager has forgotten. It looks only where the caller may. */
    public Optional<JobReport> findOfAnyUser(JobId job) throws IOException {
        for (FileStatus user : StoredPath.of(fileSystems, staging.root()).entries()) {
            try {
                Optional<JobReport> found = user.isFile() ? Optional.empty() : find(user.name(), job);
                if (found.isPresent()) {
                    return found;
                }
            } catch (ClusterException refusal) {
                if (!refusal.is(ErrorCode.ACCESS_DENIED)) {
                    throw refusal;
                }
            }
        }
        return Optional.empty();
    }

    public void deleteOlderThan(long millis) throws IOException {
        for (FileStatus user : StoredPath.of(fileSystems, staging.root()).entries()) {
            StoredPath directory = StoredPath.of(fileSystems, staging.historyOf(user.name()));
            for (FileStatus file : user.isFile() ? List.<FileStatus>of() : directory.entries()) {
                if (file.name().endsWith(SUFFIX) && file.modifiedMillis() < millis) {
                    directory.child(file.name()).delete();
                }
            }
        }
    }

    private StoredPath fileOf(String user, JobId job) throws IOException {
        return StoredPath.of(fileSystems, staging.historyOf(user)).child(job + SUFFIX);
    }
}
