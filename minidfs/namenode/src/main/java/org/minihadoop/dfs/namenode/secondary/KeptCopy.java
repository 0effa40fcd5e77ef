package org.minihadoop.dfs.namenode.secondary;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.minihadoop.common.settings.Settings;
import org.minihadoop.common.storage.FileTrees;
import org.minihadoop.common.storage.Storage;
import org.minihadoop.dfs.namenode.metadata.NameDirectory;

/**
 * One of the secondary's copies: a name directory with one image and the log after it. Each new image starts a new
 * copy, and the one before goes only once that is whole.
 *
 * @param runId the run of the NameNode that it was taken from
 */
record KeptCopy(long number, long runId, NameDirectory directory) {
    static final String ROOT_KEY = "dfs.namenode.checkpoint.dir";

    private static final Pattern NAME = Pattern.compile("copy_(\\d{1,18})_(\\p{XDigit}{16})");

    static Path root(Settings settings) {
        List<Path> roots = settings.paths(ROOT_KEY, "${hadoop.tmp.dir}/dfs/namesecondary");
        if (roots.size() != 1) {
            throw settings.invalid(ROOT_KEY, "one directory");
        }
        return roots.get(0);
    }

    static KeptCopy at(Storage storage, Path root, long number, long runId) {
        Path path = root.resolve("copy_" + number + "_" + HexFormat.of().toHexDigits(runId));
        return new KeptCopy(number, runId, new NameDirectory(storage, path));
    }

    /** Whole or not, the newest first. */
    static List<KeptCopy> in(Storage storage, Path root) throws IOException {
        return FileTrees.children(root).stream()
                .map(path -> NAME.matcher(path.getFileName().toString()))
                .filter(Matcher::matches)
                .map(name ->
                        at(storage, root, Long.parseLong(name.group(1)), HexFormat.fromHexDigitsToLong(name.group(2))))
                .sorted(Comparator.comparingLong(KeptCopy::number).reversed())
                .toList();
    }

    static Optional<KeptCopy> newestWhole(Storage storage, Path root) throws IOException {
        for (KeptCopy copy : in(storage, root)) {
            if (copy.directory.identity().isPresent()) {
                return Optional.of(copy);
            }
        }
        return Optional.empty();
    }

    /** Whether this copy has edits that the NameNode has lost, by a format or by going back to older metadata. */
    boolean outlives(Primary.Offer offer) throws IOException {
        return runId != offer.runId()
                && (!directory.identity().equals(Optional.of(offer.identity()))
                        || directory.highestTxid() > offer.runStartTxid());
    }
}
