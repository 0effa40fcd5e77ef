package org.minihadoop.dfs.namenode.metadata;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.minihadoop.common.daemon.Resources;
import org.minihadoop.common.settings.Settings;
import org.minihadoop.common.storage.FileTrees;
import org.minihadoop.common.storage.Storage;
import org.minihadoop.dfs.namenode.editlog.EditBatch;
import org.minihadoop.dfs.namenode.editlog.EditLog;
import org.minihadoop.dfs.namenode.editlog.LogTail;
import org.minihadoop.dfs.namenode.editlog.LogWriter;
import org.minihadoop.dfs.namenode.image.Image;
import org.minihadoop.dfs.namenode.image.Images;
import org.minihadoop.dfs.namenode.namespace.TreeEditor;
import org.minihadoop.dfs.namenode.store.Store;

/** The namespace, brought back from the name directories: the live store, level with a log that is open for more. */
public final class Metadata implements Closeable {
    private static final int EDITS_PER_REPLAY_COMMIT = 10_000;

    private final Resources resources;
    private final ClusterIdentity identity;
    private final List<NameDirectory> directories;
    private final Path liveDirectory;
    private final Store store;
    private final EditLog log;
    private final long recoveredTxid;
    private volatile List<Image> newestImages;

    private Metadata(NameDirectories locked, Storage storage, Resources resources) throws IOException {
        List<History> histories = locked.recover();
        History first = histories.get(0);
        this.resources = resources;
        this.identity = first.identity();
        this.directories = locked.all();
        this.newestImages = histories.stream().map(History::image).toList();
        this.liveDirectory = directories.get(0).emptyLiveDirectory();
        Path storeDirectory = Files.createDirectory(liveDirectory.resolve("store"));
        first.image().linkInto(storeDirectory);
        this.store = resources.add(Store.open(storeDirectory));
        replay(first.log(), store);
        List<LogWriter> writers = new ArrayList<>();
        for (History history : histories) {
            writers.add(resources.add(LogWriter.resume(storage, history.log())));
        }
        this.log = new EditLog(writers);
        this.recoveredTxid = log.lastTxid();
    }

    public static Metadata open(Settings settings, Storage storage) throws IOException {
        return Resources.open(
                resources -> new Metadata(resources.add(NameDirectories.lock(settings, storage)), storage, resources));
    }

    public ClusterIdentity identity() {
        return identity;
    }

    public Store store() {
        return store;
    }

    public EditLog log() {
        return log;
    }

    /** The last edit from before this start. */
    public long recoveredTxid() {
        return recoveredTxid;
    }

    public Image newestImage() {
        return newestImages.get(0);
    }

    public Image image(long txid) throws IOException {
        return directories.get(0).images().open(txid);
    }

    /** Saves an image in every directory while writes go on, and prunes. Only one thread may call this at a time. */
    Image checkpoint(int imagesRetained) throws IOException {
        log.roll();
        Path checkpoint = liveDirectory.resolve("checkpoint");
        FileTrees.delete(checkpoint);
        long txid = store.checkpoint(checkpoint);
        List<Image> images = new ArrayList<>(newestImages);
        for (int i = 0; i < directories.size(); i++) {
            Images target = directories.get(i).images();
            if (txid > images.get(i).txid()) {
                images.set(
                        i,
                        i == 0
                                ? target.adopt(checkpoint, txid, images.get(0))
                                : target.copy(images.get(0), images.get(i)));
                newestImages = List.copyOf(images);
            }
        }
        FileTrees.delete(checkpoint);
        long needlessTxid = txid;
        for (NameDirectory directory : directories) {
            needlessTxid = Math.min(needlessTxid, directory.images().prune(imagesRetained));
        }
        log.prune(needlessTxid);
        return newestImage();
    }

    @Override
    public void close() throws IOException {
        resources.close();
    }

    private static void replay(LogTail log, Store store) throws IOException {
        TreeEditor editor = new TreeEditor(store);
        int uncommitted = 0;
        for (EditBatch batch : log.batches()) {
            batch.edits().forEach(edit -> edit.applyTo(editor));
            uncommitted += batch.count();
            if (uncommitted >= EDITS_PER_REPLAY_COMMIT) {
                store.commit(batch.lastTxid());
                uncommitted = 0;
            }
        }
        store.commit(log.lastTxid());
    }
}
