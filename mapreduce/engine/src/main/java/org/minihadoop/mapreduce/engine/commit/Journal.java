package org.minihadoop.mapreduce.engine.commit;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.minihadoop.mapreduce.engine.control.AttemptSummary;
import org.minihadoop.mapreduce.engine.id.JobId;
import org.minihadoop.mapreduce.engine.report.ReportProtos;
import org.minihadoop.mapreduce.engine.stored.StoredPath;
import org.minihadoop.mapreduce.engine.wire.JournalPageProto;

/**
 * Which attempts have ended, for the next master. It is written a page at a time behind the job's back, so no task
 * waits for it. What it lacks after a crash is done again.
 */
final class Journal {
    private static final String UNFINISHED = ".writing";

    /** {@code files} are those that the attempt has committed. */
    record Entry(AttemptSummary attempt, List<String> files) {}

    private final StoredPath directory;
    private final JobId job;
    private final List<Entry> unwritten = new ArrayList<>();
    private int pages;

    Journal(StoredPath directory, JobId job) {
        this.directory = directory;
        this.job = job;
    }

    /** In the order in which they were added. Pages written from now on follow these. */
    List<Entry> read() throws IOException {
        List<Entry> entries = new ArrayList<>();
        for (; page().exists(); pages++) {
            JournalPageProto page = JournalPageProto.parseFrom(page().read());
            ReportProtos.requireKnownFormat(page.getFormatVersion(), "The journal " + page());
            for (JournalPageProto.Entry entry : page.getEntriesList()) {
                entries.add(new Entry(ReportProtos.fromProto(job, entry.getAttempt()), entry.getFilesList()));
            }
        }
        return entries;
    }

    void add(Entry entry) {
        unwritten.add(entry);
    }

    /** A page gets its name only once it is whole, which a fenced master's page never does in its successor's place. */
    void writePage() throws IOException {
        if (unwritten.isEmpty()) {
            return;
        }
        JournalPageProto.Builder page = JournalPageProto.newBuilder().setFormatVersion(ReportProtos.FORMAT_VERSION);
        for (Entry entry : unwritten) {
            page.addEntries(JournalPageProto.Entry.newBuilder()
                    .setAttempt(ReportProtos.toProto(entry.attempt()))
                    .addAllFiles(entry.files()));
        }
        StoredPath unfinished = directory.child(pages + UNFINISHED);
        unfinished.write(page.build().toByteArray());
        unfinished.renameTo(page());
        unwritten.clear();
        pages++;
    }

    private StoredPath page() {
        return directory.child(Integer.toString(pages));
    }
}
