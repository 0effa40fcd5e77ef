package org.minihadoop.mapreduce.engine.commit;

import java.io.IOException;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.minihadoop.common.error.ClusterException;
import org.minihadoop.common.error.ErrorCode;
import org.minihadoop.dfs.protocol.FileStatus;
import org.minihadoop.mapreduce.engine.id.JobId;
import org.minihadoop.mapreduce.engine.id.TaskAttemptId;
import org.minihadoop.mapreduce.engine.stored.StoredPath;

/**
 * The directory in which one master gathers a job's output. It lies beside the output directory, under a hidden name:
 *
 * <pre>
 * _job_1700000000000_0001/2/attempts/ATTEMPT/   what each attempt writes
 *                           output/             what has been committed; one rename publishes it
 *                           journal/            which tasks are done
 * </pre>
 *
 * <p>The number is the master's attempt. A new master renames its predecessor's directory to its own number. That
 * keeps the finished work and also fences the old master, which may be alive: nothing here but {@link #prepare} ever
 * creates {@code output}, so its commits and its publishing fail from then on.
 */
final class Workspace {
    private static final String SUCCESS_MARK = "_SUCCESS";

    private final StoredPath root;
    private final StoredPath own;
    private final StoredPath staged;
    private final int masterAttempt;

    Workspace(StoredPath root, int masterAttempt) {
        this.root = root;
        this.own = root.child(Integer.toString(masterAttempt));
        this.staged = own.child("output");
        this.masterAttempt = masterAttempt;
    }

    static StoredPath rootBeside(StoredPath output, JobId job) {
        return output.parent().child("_" + job);
    }

    StoredPath journal() {
        return own.child("journal");
    }

    StoredPath directoryOf(TaskAttemptId attempt) {
        return own.child("attempts").child(attempt.toString());
    }

    /** Older directories than the latest are only what the workers of fenced masters have made since. */
    void takeOver() throws IOException {
        int latest = 0;
        for (FileStatus entry : root.entries()) {
            int attempt = Integer.parseInt(entry.name());
            if (attempt >= masterAttempt) {
                throw new ClusterException(ErrorCode.FAILED, "Another master has taken this job over.");
            }
            latest = Math.max(latest, attempt);
        }
        if (latest > 0) {
            root.child(Integer.toString(latest)).renameTo(own);
        }
    }

    /** The journal's directory is made after {@code output}, so to find it alone means that {@code output} has moved. */
    boolean wasPublished() throws IOException {
        return journal().exists() && !staged.exists();
    }

    void prepare(boolean marksSuccess) throws IOException {
        if (marksSuccess) {
            staged.child(SUCCESS_MARK).write(new byte[0]);
        } else {
            staged.createDirectories();
        }
        journal().createDirectories();
    }

    /** Moves an attempt's files into the staged output, and adds the relative path of each to {@code moved}. */
    void commit(TaskAttemptId attempt, List<String> moved) throws IOException {
        merge(directoryOf(attempt), "", moved);
    }

    void withdraw(Collection<String> files) throws IOException {
        for (String file : files) {
            staged.resolve(file).delete();
        }
    }

    /** The relative paths of the committed files. */
    Set<String> stagedFiles() throws IOException {
        Set<String> files = new HashSet<>();
        if (staged.exists()) {
            listFiles(staged, "", files);
        }
        files.remove(SUCCESS_MARK);
        return files;
    }

    void publishAs(StoredPath output) throws IOException {
        if (output.exists()) {
            throw new ClusterException(
                    ErrorCode.FILE_EXISTS,
                    "Something else made the output directory " + output + " while the job ran. Remove it, or choose"
                            + " another, and run the job again.");
        }
        staged.renameTo(output);
    }

    private void merge(StoredPath source, String prefix, List<String> moved) throws IOException {
        for (FileStatus entry : source.list()) {
            String relative = prefix + entry.name();
            StoredPath from = source.child(entry.name());
            StoredPath to = staged.resolve(relative);
            if (entry.isFile()) {
                from.renameTo(to);
                moved.add(relative);
            } else if (to.exists()) {
                merge(from, relative + "/", moved);
            } else {
                from.renameTo(to);
                listFiles(to, relative + "/", moved);
            }
        }
    }

    private static void listFiles(StoredPath directory, String prefix, Collection<String> files) throws IOException {
        for (FileStatus entry : directory.list()) {
            if (entry.isFile()) {
                files.add(prefix + entry.name());
            } else {
                listFiles(directory.child(entry.name()), prefix + entry.name() + "/", files);
            }
        }
    }
}
