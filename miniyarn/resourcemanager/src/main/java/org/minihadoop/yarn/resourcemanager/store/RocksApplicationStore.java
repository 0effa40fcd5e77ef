package org.minihadoop.yarn.resourcemanager.store;

import com.google.protobuf.InvalidProtocolBufferException;
import java.io.Closeable;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import org.minihadoop.common.daemon.Resources;
import org.minihadoop.common.error.ClusterException;
import org.minihadoop.common.error.ErrorCode;
import org.minihadoop.common.settings.Settings;
import org.minihadoop.common.storage.DirectoryLock;
import org.minihadoop.common.storage.Storage;
import org.minihadoop.common.storage.VersionFile;
import org.minihadoop.common.store.RocksLibrary;
import org.minihadoop.yarn.protocol.ApplicationId;
import org.minihadoop.yarn.resourcemanager.applications.ApplicationStore;
import org.minihadoop.yarn.resourcemanager.applications.SavedApplication;
import org.minihadoop.yarn.resourcemanager.wire.RunProto;
import org.minihadoop.yarn.resourcemanager.wire.SavedApplicationProto;
import org.rocksdb.CompressionType;
import org.rocksdb.Options;
import org.rocksdb.RocksDB;
import org.rocksdb.RocksDBException;
import org.rocksdb.RocksIterator;
import org.rocksdb.WALRecoveryMode;
import org.rocksdb.WriteBatch;
import org.rocksdb.WriteOptions;

/** One RocksDB record for each application, and one for the latest run. Every write is synced. */
public final class RocksApplicationStore implements ApplicationStore, Closeable {
    private static final String DIRECTORY_KEY = "minihadoop.resourcemanager.store.dir";
    private static final int FORMAT_VERSION = 1;
    private static final long WRITE_BUFFER_BYTES = 1 << 20;
    private static final byte[] RUN_KEY = {0};

    private final Path directory;
    private final Resources resources;
    private final RocksDB database;
    private final WriteOptions synced;

    private RocksApplicationStore(Path directory, Resources resources) throws IOException {
        this.directory = directory;
        this.resources = resources;
        resources.add(DirectoryLock.acquire(directory));
        RocksLibrary.load();
        Options options = resources
                .add(new Options())
                .setCreateIfMissing(true)
                .setWriteBufferSize(WRITE_BUFFER_BYTES)
                .setCompressionType(CompressionType.NO_COMPRESSION)
                // A torn last write was never acknowledged. Damage before that must not be passed over in silence.
                .setWalRecoveryMode(WALRecoveryMode.TolerateCorruptedTailRecords)
                .setMaxFileOpeningThreads(1)
                .setKeepLogFileNum(2);
        this.synced = resources.add(new WriteOptions()).setSync(true);
        try {
            this.database = resources.add(RocksDB.open(options, directory.toString()));
        } catch (RocksDBException e) {
            throw unusable(e);
        }
    }

    /** Makes the store if there is none. Only its owner may read it, since it holds the applications' tokens. */
    public static RocksApplicationStore open(Settings settings, Storage storage) throws IOException {
        Path directory = settings.path(DIRECTORY_KEY, "${hadoop.tmp.dir}/yarn/resourcemanager");
        storage.createDirectories(directory);
        Files.setPosixFilePermissions(directory, PosixFilePermissions.fromString("rwx------"));
        return Resources.open(resources -> new RocksApplicationStore(directory, resources));
    }

    /** Records that a ResourceManager has started, and returns what the earlier ones left. */
    public Inheritance beginRun(long nowMillis) throws IOException {
        try {
            RunProto.Builder run = RunProto.newBuilder()
                    .setFormatVersion(FORMAT_VERSION)
                    .setEpoch(0)
                    .setClusterTimestamp(nowMillis);
            byte[] stored = database.get(RUN_KEY);
            if (stored != null) {
                RunProto last = RunProto.parseFrom(stored);
                VersionFile.requireKnown(directory, last.getFormatVersion(), FORMAT_VERSION);
                run.setEpoch(last.getEpoch() + 1)
                        .setClusterTimestamp(Math.max(nowMillis, last.getClusterTimestamp() + 1));
            }
            database.put(synced, RUN_KEY, run.build().toByteArray());
            return new Inheritance(
                    run.getEpoch(), run.getClusterTimestamp(), stored == null ? List.of() : readApplications());
        } catch (RocksDBException | InvalidProtocolBufferException e) {
            throw unusable(e);
        }
    }

    @Override
    public void write(List<SavedApplication> saved, List<ApplicationId> removed) throws IOException {
        try (WriteBatch batch = new WriteBatch()) {
            for (SavedApplication application : saved) {
                batch.put(
                        key(application.report().id()),
                        SavedProtos.toProto(application).toByteArray());
            }
            for (ApplicationId id : removed) {
                batch.delete(key(id));
            }
            database.write(synced, batch);
        } catch (RocksDBException e) {
            throw unusable(e);
        }
    }

    @Override
    public void close() throws IOException {
        resources.close();
    }

    private List<SavedApplication> readApplications() throws IOException, RocksDBException {
        List<SavedApplication> applications = new ArrayList<>();
        try (RocksIterator records = database.newIterator()) {
            for (records.seek(key(new ApplicationId(0, 0))); records.isValid(); records.next()) {
                applications.add(SavedProtos.fromProto(SavedApplicationProto.parseFrom(records.value())));
            }
            records.status();
        }
        return applications;
    }

    /** Keys sort as ids do, so applications come back in the order of their submission. */
    private static byte[] key(ApplicationId id) {
        return ByteBuffer.allocate(1 + Long.BYTES + Integer.BYTES)
                .put((byte) 1)
                .putLong(id.clusterTimestamp())
                .putInt(id.number())
                .array();
    }

    private ClusterException unusable(Exception cause) {
        return new ClusterException(
                ErrorCode.BAD_STORAGE,
                "The ResourceManager's store in " + directory + " is unusable: " + cause.getMessage()
                        + ". Check that disk. Removing the directory forgets every application, and nothing else.",
                cause);
    }
}
