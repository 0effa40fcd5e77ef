package org.minihadoop.mapreduce.engine.copying;

import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.minihadoop.common.settings.Settings;
import org.minihadoop.dfs.client.FileSystems;
import org.minihadoop.dfs.fs.FileSystem;
import org.minihadoop.dfs.fs.Location;
import org.minihadoop.dfs.protocol.FileStatus;
import org.minihadoop.dfs.protocol.FsPath;
import org.minihadoop.mapreduce.engine.split.Split;
import org.minihadoop.mapreduce.engine.task.FrontKind;
import org.minihadoop.mapreduce.engine.task.PreparedJob;

/** The submitter's part of a copy: it lists and shares out the work, and finishes the directories afterwards. */
public final class CopyJob {
    /** Making and verifying a file takes about as long as copying this many bytes. */
    private static final long FILE_WEIGHT = 1 << 20;

    /** Less than this is not worth a task of its own. */
    private static final long LEAST_MAP_WEIGHT = 32L << 20;

    private final FileSystems fileSystems;
    private final CopyOptions options;
    private final Location target;
    private final CopyListing listing;
    private final FsPath partials;

    public CopyJob(FileSystems fileSystems, List<String> sources, String target, CopyOptions options)
            throws IOException {
        this.fileSystems = fileSystems;
        this.options = options;
        this.target = fileSystems.resolve(target);
        this.listing =
                new CopyListing(fileSystems, sources, this.target, options.existing() != CopyOptions.Existing.KEEP);
        boolean targetIsFile = listing.items().stream()
                .anyMatch(item -> !item.isDirectory() && item.target().equals(this.target));
        this.partials = (targetIsFile ? this.target.path().parent() : this.target.path())
                .child(".distcp.tmp." + UUID.randomUUID());
    }

    public PreparedJob prepare(Settings settings, int mostMaps) throws IOException {
        Settings job = settings.with(options.asSettings())
                .with(Map.of(
                        FrontKind.KEY,
                        FrontKind.COPY.name(),
                        CopyProgram.PARTIAL_KEY,
                        partials + "/",
                        "mapreduce.map.speculative",
                        "false"));
        return new PreparedJob(
                settings.string("mapreduce.job.name", "distcp"),
                job,
                new byte[0],
                Optional.empty(),
                share(mostMaps),
                0);
    }

    /** Removes what failed attempts left, whether or not the job succeeded. */
    public void removePartialCopies() throws IOException {
        fileSystems.get(target).deleteTree(partials);
    }

    /** For {@code -delete}: removes whatever is in a copied directory and has no source. */
    public void removeExtras() throws IOException {
        FileSystem files = fileSystems.get(target);
        for (CopyItem directory : directories()) {
            for (FileStatus entry : files.list(directory.target().path())) {
                if (!listing.hasTarget(entry.path())) {
                    files.deleteTree(entry.path());
                }
            }
        }
    }

    /** Last, and from the deepest up: filling a directory changes its time, and its mode may shut us out. */
    public void finishDirectories() throws IOException {
        List<CopyItem> directories = options.preserved().equals(Preserved.NOTHING) ? List.of() : directories();
        for (int i = directories.size() - 1; i >= 0; i--) {
            CopyItem directory = directories.get(i);
            FileSystem from = fileSystems.get(directory.source());
            options.preserved()
                    .apply(
                            from,
                            from.status(directory.source().path()),
                            fileSystems.get(target),
                            directory.target().path());
        }
    }

    private List<CopyItem> directories() {
        return listing.items().stream().filter(CopyItem::isDirectory).toList();
    }

    private List<Split> share(int mostMaps) throws IOException {
        List<CopyItem> items = listing.items();
        long weightOfEach = Math.max(
                LEAST_MAP_WEIGHT, items.stream().mapToLong(CopyJob::weightOf).sum() / mostMaps + 1);
        List<Split> splits = new ArrayList<>();
        ByteArrayOutputStream description = new ByteArrayOutputStream();
        long weight = 0;
        for (int i = 0; i < items.size(); i++) {
            items.get(i).writeTo(new DataOutputStream(description));
            weight += weightOf(items.get(i));
            if (weight >= weightOfEach || i == items.size() - 1) {
                splits.add(new Split(description.toByteArray(), weight, List.of()));
                description.reset();
                weight = 0;
            }
        }
        return splits;
    }

    private static long weightOf(CopyItem item) {
        return FILE_WEIGHT + item.length();
    }
}
