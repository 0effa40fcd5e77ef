package org.minihadoop.shell.fs.operand;

import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.minihadoop.common.error.BadInputException;
import org.minihadoop.common.error.ClusterException;
import org.minihadoop.common.error.ErrorCode;
import org.minihadoop.common.settings.Settings;
import org.minihadoop.dfs.client.FileSystems;
import org.minihadoop.shell.command.Dispatcher;
import org.minihadoop.shell.command.Output;
import org.minihadoop.shell.command.Session;

/** One run of a file command: its file systems, and whether anything has failed. */
public final class FileRun implements Closeable {
    @FunctionalInterface
    public interface Step {
        void run() throws IOException;
    }

    @FunctionalInterface
    public interface Action {
        void apply(Item item) throws IOException;
    }

    private final Session session;
    private final Settings settings;
    private final FileSystems fileSystems;
    private volatile boolean hasFailed;
    private volatile Runnable beforeReport = () -> {};

    FileRun(Session session) throws IOException {
        this.session = session;
        settings = session.loadSettings();
        fileSystems = new FileSystems(settings, session.identity());
    }

    public Session session() {
        return session;
    }

    public Settings settings() {
        return settings;
    }

    public Output out() {
        return session.out();
    }

    public Operands operands() {
        return new Operands(fileSystems);
    }

    /** All that the patterns match. One that matches nothing is reported. */
    public List<Item> expand(List<String> patterns) throws IOException {
        List<Item> items = new ArrayList<>();
        for (String pattern : patterns) {
            attempt(() -> {
                List<Item> matches = operands().matches(pattern);
                if (matches.isEmpty()) {
                    throw Reason.failure(pattern, Reason.MISSING);
                }
                items.addAll(matches);
            });
        }
        return items;
    }

    /** Applies the action to every match of the patterns, existing or not. */
    public void forMatches(List<String> patterns, Action action) throws IOException {
        forEach(expand(patterns), action);
    }

    /** Applies the action to every match, which must exist, and if asked to all that is under it, parents first. */
    public void forTrees(List<String> patterns, boolean recursive, Action action) throws IOException {
        forMatches(patterns, item -> walk(item, recursive, action));
    }

    public void forEach(List<Item> items, Action action) throws IOException {
        for (Item item : items) {
            attempt(() -> action.apply(item));
        }
    }

    /** Reports a failure and goes on, unless the cluster is out of reach and every other path would fail too. */
    public void attempt(Step step) throws IOException {
        try {
            step.run();
        } catch (IOException | BadInputException e) {
            if (ClusterException.from(e).is(ErrorCode.UNREACHABLE)) {
                throw e;
            }
            report(e);
        }
    }

    /** Lets a progress bar get out of the way. */
    public void beforeEachReport(Runnable action) {
        beforeReport = action;
    }

    private void report(Exception failure) {
        beforeReport.run();
        Dispatcher.report(session, failure);
        fail();
    }

    /** Makes the command exit with 1. */
    public void fail() {
        hasFailed = true;
    }

    public boolean hasFailed() {
        return hasFailed;
    }

    @Override
    public void close() throws IOException {
        fileSystems.close();
    }

    private void walk(Item item, boolean recursive, Action action) throws IOException {
        boolean descends = item.status().isDirectory() && recursive;
        action.apply(item);
        if (descends) {
            forEach(item.children(), child -> walk(child, true, action));
        }
    }
}
