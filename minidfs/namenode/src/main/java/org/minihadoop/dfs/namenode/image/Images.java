package org.minihadoop.dfs.namenode.image;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import org.minihadoop.common.error.ClusterException;
import org.minihadoop.common.error.ErrorCode;
import org.minihadoop.common.storage.FileTrees;
import org.minihadoop.common.storage.Storage;
import org.minihadoop.common.storage.StorageFile;

/** The images of one name directory. Each appears whole, by a rename, or not at all. */
public final class Images {
    private static final Pattern NAME = Pattern.compile("fsimage_\\d{19}");
    private static final String PARTIAL = "partial";

    @FunctionalInterface
    private interface Filler {
        void fill(ImageFile file, Path target) throws IOException;
    }

    private final Storage storage;
    private final Path directory;

    public Images(Storage storage, Path directory) {
        this.storage = storage;
        this.directory = directory;
    }

    public List<Path> newestFirst() throws IOException {
        return FileTrees.children(directory).stream()
                .filter(path -> NAME.matcher(path.getFileName().toString()).matches())
                .sorted(Comparator.reverseOrder())
                .toList();
    }

    public Image open(long txid) throws IOException {
        return txid == 0 ? new Image(directory, ImageManifest.EMPTY) : Image.open(pathOf(txid));
    }

    /** Makes an image of a RocksDB checkpoint on the same disk. Only the tables that are new since the last are read. */
    public Image adopt(Path checkpoint, long txid, Image previous) throws IOException {
        Map<String, ImageFile> known = new HashMap<>();
        previous.manifest().files().stream().filter(ImageFile::isTable).forEach(file -> known.put(file.name(), file));
        List<ImageFile> files = new ArrayList<>();
        for (Path path : FileTrees.children(checkpoint)) {
            // RocksDB makes its files readable by all, which would show other OS users the whole namespace.
            Files.setPosixFilePermissions(path, PosixFilePermissions.fromString("rw-------"));
            ImageFile same = known.get(path.getFileName().toString());
            files.add(same != null ? same : ImageFile.of(path));
        }
        return install(new ImageManifest(txid, files), (file, target) -> {
            storage.link(checkpoint.resolve(file.name()), target);
            try (StorageFile linked = storage.open(target)) {
                linked.sync();
            }
        });
    }

    /** Makes a verified copy. A table that {@code previous}, on this disk, holds intact is shared instead of fetched. */
    public Image copy(ImageSource source, Image previous) throws IOException {
        if (source.manifest().txid() == 0) {
            return open(0);
        }
        return install(source.manifest(), (file, target) -> {
            if (file.isTable() && previous.manifest().files().contains(file) && file.isIntactIn(previous.directory())) {
                storage.link(previous.directory().resolve(file.name()), target);
            } else {
                fetch(source, file, target);
            }
        });
    }

    /** Keeps the newest images, and returns the txid after which the log is needed to fall back to any of them. */
    public long prune(int retained) throws IOException {
        List<Path> images = newestFirst();
        for (int i = retained; i < images.size(); i++) {
            moveTo(images.get(i), PARTIAL);
            FileTrees.delete(storage, directory.resolve(PARTIAL));
        }
        return images.size() < retained ? 0 : txidOf(images.get(retained - 1));
    }

    /** Takes out of use the images after a txid, which a start has found damaged. */
    public void setAsideAfter(long txid) throws IOException {
        for (Path image : newestFirst()) {
            if (txidOf(image) > txid) {
                moveTo(image, "damaged_" + image.getFileName());
            }
        }
    }

    private Image install(ImageManifest manifest, Filler filler) throws IOException {
        Path partial = directory.resolve(PARTIAL);
        FileTrees.delete(storage, partial);
        storage.createDirectories(partial);
        for (ImageFile file : manifest.files()) {
            filler.fill(file, partial.resolve(file.name()));
        }
        storage.write(partial.resolve(Image.MANIFEST_NAME), manifest.encode());
        storage.syncDirectory(partial);
        Path image = pathOf(manifest.txid());
        moveTo(partial, image.getFileName().toString());
        return new Image(image, manifest);
    }

    private void fetch(ImageSource source, ImageFile file, Path target) throws IOException {
        try (StorageFile out = storage.create(target)) {
            long offset = 0;
            while (offset < file.size()) {
                byte[] bytes = source.read(file.name(), offset);
                if (bytes.length == 0) {
                    break;
                }
                out.write(ByteBuffer.wrap(bytes), offset);
                offset += bytes.length;
            }
            out.sync();
        }
        if (!file.equals(ImageFile.of(target))) {
            throw new ClusterException(
                    ErrorCode.BAD_STORAGE,
                    "The copy " + target
                            + " does not match its checksum. Check this disk and the one that it came from.");
        }
    }

    private void moveTo(Path image, String name) throws IOException {
        FileTrees.delete(storage, directory.resolve(name));
        storage.rename(image, directory.resolve(name));
        storage.syncDirectory(directory);
    }

    private Path pathOf(long txid) {
        return directory.resolve(String.format(Locale.ROOT, "fsimage_%019d", txid));
    }

    private static long txidOf(Path image) {
        return Long.parseLong(image.getFileName().toString().substring("fsimage_".length()));
    }
}
