package org.minihadoop.dfs.datanode.replica;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.Map;
import java.util.Optional;
import java.util.PrimitiveIterator;
import org.minihadoop.common.daemon.DaemonContext;
import org.minihadoop.common.daemon.EventThread;
import org.minihadoop.common.storage.VersionFile;
import org.minihadoop.dfs.datanode.volume.Volume;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Checks each finalized replica of one volume once a period, in order of id, so that rot is found while copies exist. */
public final class BlockScanner {
    private static final Logger LOG = LoggerFactory.getLogger(BlockScanner.class);
    private static final int FORMAT_VERSION = 1;
    private static final String PASS_START = "passStartMillis";
    private static final String LAST_ID = "lastBlockId";
    private static final long BEFORE_FIRST = -1;
    private static final Duration SAVE_INTERVAL = Duration.ofMinutes(5);
    // About what a disk could have read during the seek.
    private static final long LEAST_BYTES_CHARGED = 64 * 1024;

    /** A pass starts every {@code period}, or as soon as the one before has ended. A rate of zero is no scanning. */
    public record Pace(Duration period, long bytesPerSecond) {}

    private final ReplicaTable table;
    private final Volume volume;
    private final Pace pace;
    private final DaemonContext context;
    private final EventThread thread;
    private final Path placeDirectory;
    private long passStartMillis;
    private long lastId = BEFORE_FIRST;
    private long savedAtMillis;

    private BlockScanner(ReplicaTable table, Volume volume, Pace pace, DaemonContext context, EventThread thread) {
        this.table = table;
        this.volume = volume;
        this.pace = pace;
        this.context = context;
        this.thread = thread;
        this.placeDirectory = volume.root().resolve("scanner");
        this.passStartMillis = context.clock().millis();
        this.savedAtMillis = passStartMillis;
    }

    /** Each volume's scanner goes on from where it was before the restart, until the thread is closed. */
    public static void startAll(ReplicaTable table, Pace pace, DaemonContext context, EventThread thread) {
        if (pace.bytesPerSecond() > 0) {
            for (Volume volume : table.volumes().working()) {
                thread.execute(new BlockScanner(table, volume, pace, context, thread)::resume);
            }
        }
    }

    private void resume() {
        try {
            Optional<VersionFile> place = VersionFile.read(placeDirectory, FORMAT_VERSION);
            if (place.isPresent()) {
                passStartMillis = Math.min(passStartMillis, place.get().number(PASS_START));
                lastId = place.get().number(LAST_ID);
            }
        } catch (IOException e) {
            LOG.warn("The scan of {} starts afresh: {}", volume, e.getMessage());
        }
        scanRestOfPass();
    }

    private void scanRestOfPass() {
        long[] ids = table.all().stream()
                .filter(replica ->
                        replica instanceof FinalizedReplica && replica.volume().equals(volume))
                .mapToLong(Replica::blockId)
                .filter(id -> id > lastId)
                .sorted()
                .toArray();
        scanNext(Arrays.stream(ids).iterator());
    }

    private void scanNext(PrimitiveIterator.OfLong ids) {
        if (!ids.hasNext()) {
            long untilNextPass =
                    passStartMillis + pace.period().toMillis() - context.clock().millis();
            thread.schedule(Duration.ofMillis(untilNextPass), this::startPass);
            return;
        }
        lastId = ids.nextLong();
        long bytes = Math.max(
                LEAST_BYTES_CHARGED, table.find(lastId).map(Replica::length).orElse(0L));
        new ReplicaReads(table).scan(lastId);
        if (!ids.hasNext() || context.clock().millis() - savedAtMillis >= SAVE_INTERVAL.toMillis()) {
            savePlace();
        }
        thread.schedule(Duration.ofSeconds(bytes).dividedBy(pace.bytesPerSecond()), () -> scanNext(ids));
    }

    private void startPass() {
        passStartMillis = context.clock().millis();
        lastId = BEFORE_FIRST;
        scanRestOfPass();
    }

    private void savePlace() {
        savedAtMillis = context.clock().millis();
        if (table.volumes().works(volume)) {
            try {
                table.changeOnDisk(volume, () -> {
                    context.storage().createDirectory(placeDirectory);
                    VersionFile.write(
                            context.storage(),
                            placeDirectory,
                            FORMAT_VERSION,
                            Map.of(PASS_START, Long.toString(passStartMillis), LAST_ID, Long.toString(lastId)));
                });
            } catch (IOException e) {
                LOG.warn("Could not save how far the scan has come: {}", e.getMessage());
            }
        }
    }
}
