package org.minihadoop.mapreduce.engine.copying;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.minihadoop.common.error.BadInputException;
import org.minihadoop.common.error.ClusterException;
import org.minihadoop.common.error.ErrorCode;
import org.minihadoop.common.settings.Addresses;
import org.minihadoop.dfs.client.FileSystems;
import org.minihadoop.dfs.fs.FileSystem;
import org.minihadoop.dfs.fs.Location;
import org.minihadoop.dfs.protocol.DfsProtocols;
import org.minihadoop.dfs.protocol.FileStatus;
import org.minihadoop.dfs.protocol.FsPath;

/** Everything that a copy takes, and where each thing goes, by Hadoop's rules. A directory comes before its entries. */
final class CopyListing {
    private static final int MOST_ITEMS = 2_000_000;

    private record Source(FileSystem files, FileStatus status) {}

    private final Map<FsPath, CopyItem> byTarget = new LinkedHashMap<>();

    /** With {@code takesContents}, as under -update, a source directory's entries go straight into the target. */
    CopyListing(FileSystems fileSystems, List<String> patterns, Location target, boolean takesContents)
            throws IOException {
        List<Source> sources = expand(fileSystems, patterns);
        Optional<FileStatus> existing = fileSystems.get(target).find(target.path());
        boolean isOneFile = sources.size() == 1 && sources.get(0).status().isFile();
        boolean isOntoFile = existing.filter(FileStatus::isFile).isPresent();
        if (isOntoFile && !isOneFile) {
            throw new BadInputException(target + " is a file, so only one file can be copied to it.");
        }
        boolean becomesTarget = sources.size() == 1 && (existing.isEmpty() || isOntoFile);
        for (Source source : sources) {
            FileStatus status = source.status();
            boolean merges =
                    status.isDirectory() && (takesContents || status.path().isRoot());
            Location place = becomesTarget || merges ? target : target.child(status.name());
            requireApart(source.files().locate(status.path()), place);
            add(source.files(), status, place);
        }
    }

    List<CopyItem> items() {
        return List.copyOf(byTarget.values());
    }

    boolean hasTarget(FsPath path) {
        return byTarget.containsKey(path);
    }

    private static List<Source> expand(FileSystems fileSystems, List<String> patterns) throws IOException {
        List<Source> sources = new ArrayList<>();
        for (String pattern : patterns) {
            Location location = fileSystems.resolve(pattern);
            FileSystem files = fileSystems.get(location);
            List<FileStatus> matches = files.glob(location.path().toString());
            if (matches.isEmpty()) {
                throw new ClusterException(ErrorCode.FILE_NOT_FOUND, location + " does not exist.");
            }
            matches.forEach(match -> sources.add(new Source(files, match)));
        }
        return sources;
    }

    /** Otherwise a copy could overwrite, or with -delete remove, what it is copying. */
    private static void requireApart(Location source, Location target) throws IOException {
        Location from = canonical(source);
        Location to = canonical(target);
        if (from.withPath(to.path()).equals(to)
                && (to.path().startsWith(from.path()) || from.path().startsWith(to.path()))) {
            throw new BadInputException("Cannot copy " + source + " to " + target + ": one lies inside the other.");
        }
    }

    /** Sees through host names and symbolic links. */
    private static Location canonical(Location location) throws IOException {
        if (!location.isLocal()) {
            String authority = location.authority();
            Optional<InetSocketAddress> address = Addresses.parse(authority)
                    .or(() -> Addresses.parse(authority + ":" + DfsProtocols.DEFAULT_NAMENODE_PORT));
            return new Location(
                    location.scheme(), address.map(Addresses::formatNumeric).orElse(authority), location.path());
        }
        Path path = Path.of(location.path().toString());
        return Files.exists(path)
                ? Location.local(path.toRealPath())
                : canonical(location.withPath(location.path().parent()))
                        .child(location.path().name());
    }

    private void add(FileSystem files, FileStatus status, Location target) throws IOException {
        CopyItem item = new CopyItem(files.locate(status.path()), target, status.isDirectory(), status.length());
        CopyItem rival = byTarget.putIfAbsent(target.path(), item);
        if (rival != null && !(rival.isDirectory() && item.isDirectory())) {
            throw new BadInputException(
                    rival.source() + " and " + item.source() + " would both be copied to " + target + ".");
        }
        if (byTarget.size() > MOST_ITEMS) {
            throw new BadInputException(
                    "One copy may take " + MOST_ITEMS + " files and directories. Copy the tree in parts.");
        }
        for (FileStatus entry : status.isDirectory() ? files.list(status.path()) : List.<FileStatus>of()) {
            add(files, entry, target.child(entry.name()));
        }
    }
}
