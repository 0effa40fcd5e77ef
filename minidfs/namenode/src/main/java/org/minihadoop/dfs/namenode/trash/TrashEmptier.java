package org.minihadoop.dfs.namenode.trash;

import static java.util.concurrent.TimeUnit.MINUTES;

import java.io.IOException;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import org.minihadoop.common.daemon.EventThread;
import org.minihadoop.common.settings.Settings;
import org.minihadoop.dfs.client.Delegates;
import org.minihadoop.dfs.client.Delegates.Delegate;
import org.minihadoop.dfs.fs.FileSystem;
import org.minihadoop.dfs.fs.Trash;
import org.minihadoop.dfs.protocol.FileStatus;
import org.minihadoop.dfs.protocol.FsPath;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Does for every user, regularly, what {@code hdfs dfs -expunge} does. It is an ordinary client of its own NameNode. */
public final class TrashEmptier implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(TrashEmptier.class);
    private static final FsPath HOMES = FsPath.parse("/user");

    /** A cluster that never runs for a whole period must still get its visit. */
    private static final Duration FIRST_VISIT = Duration.ofMinutes(1);

    private final Delegates delegates;
    private final Duration interval;
    private final EventThread thread;

    public TrashEmptier(Delegates delegates, Consumer<Throwable> onFatalError) {
        this.delegates = delegates;
        this.interval = interval(delegates.settings());
        Duration wanted = delegates.settings().duration("fs.trash.checkpoint.interval", MINUTES, Duration.ofHours(1));
        this.thread = new EventThread("namenode-trash", onFatalError);
        if (!interval.isZero()) {
            thread.schedule(FIRST_VISIT, this::visitEveryHome);
            thread.every(wanted.isZero() ? interval : Collections.min(List.of(wanted, interval)), this::visitEveryHome);
        }
    }

    /** How long the trash keeps a file; zero if it is off. */
    public static Duration interval(Settings settings) {
        return settings.duration(Trash.INTERVAL_KEY, MINUTES, Duration.ofDays(1));
    }

    @Override
    public void close() {
        thread.close();
    }

    private void visitEveryHome() {
        try (Delegate owner = delegates.ofClusterOwner()) {
            if (owner.files().exists(HOMES)) {
                owner.files().forEachEntry(HOMES, false, home -> visit(owner.files(), home.status()));
            }
        } catch (IOException e) {
            LOG.warn("The trash was not emptied this time: {}", e.getMessage());
        }
    }

    private void visit(FileSystem files, FileStatus home) {
        try {
            if (home.isDirectory()) {
                new Trash(files, home.path(), interval).expunge(false);
            }
        } catch (IOException e) {
            LOG.warn("The trash in {} was not emptied this time: {}", home.path(), e.getMessage());
        }
    }
}
