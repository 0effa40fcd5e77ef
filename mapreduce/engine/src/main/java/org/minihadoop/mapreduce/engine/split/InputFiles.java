package org.minihadoop.mapreduce.engine.split;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.minihadoop.common.error.BadInputException;
import org.minihadoop.common.error.ClusterException;
import org.minihadoop.common.error.ErrorCode;
import org.minihadoop.common.settings.Settings;
import org.minihadoop.dfs.client.FileSystems;
import org.minihadoop.dfs.fs.BlockLocation;
import org.minihadoop.dfs.fs.FileSystem;
import org.minihadoop.dfs.fs.Glob;
import org.minihadoop.dfs.fs.LocatedFile;
import org.minihadoop.dfs.fs.Location;
import org.minihadoop.dfs.protocol.FileStatus;
import org.minihadoop.dfs.protocol.FsPath;

/** Finds the files that input paths stand for, by Hadoop's rules for globs, hidden names and subdirectories. */
public final class InputFiles {
    private static final String RECURSIVE_KEY = "mapreduce.input.fileinputformat.input.dir.recursive";
    private static final String IGNORE_KEY = "mapreduce.input.fileinputformat.input.dir.nonrecursive.ignore.subdirs";
    /** When a glob matches more than this, listing their directories is cheaper than asking for each one's blocks. */
    private static final int MANY_MATCHES = 16;

    private final FileSystems fileSystems;
    private final boolean isRecursive;
    private final boolean ignoresSubdirectories;

    public InputFiles(FileSystems fileSystems, Settings settings) {
        this.fileSystems = fileSystems;
        this.isRecursive = settings.bool(RECURSIVE_KEY, false);
        this.ignoresSubdirectories = settings.bool(IGNORE_KEY, false);
    }

    /** Each path is a file, a directory or a glob, or several with commas between them. */
    public List<InputFile> find(List<String> paths) throws IOException {
        if (paths.isEmpty()) {
            throw new BadInputException("The job has no input path.");
        }
        List<InputFile> found = new ArrayList<>();
        for (String path : paths) {
            for (String pattern : splitAtCommas(path)) {
                addMatches(pattern, found);
            }
        }
        return found;
    }

    private void addMatches(String pattern, List<InputFile> found) throws IOException {
        if (pattern.isEmpty()) {
            throw new BadInputException("An input path is empty. Commas separate paths; write \\, for one in a name.");
        }
        Location location = fileSystems.resolve(pattern);
        FileSystem files = fileSystems.get(location);
        String path = Location.Parts.of(pattern).path();
        List<FileStatus> matches = files.glob(path.isEmpty() ? "/" : path);
        List<FileStatus> visible = new ArrayList<>();
        for (FileStatus match : matches) {
            if (!isHidden(match)) {
                visible.add(match);
            }
        }
        if (visible.isEmpty()) {
            throw new ClusterException(ErrorCode.FILE_NOT_FOUND, whyNothing(location, path, !matches.isEmpty()));
        }
        Map<FsPath, List<BlockLocation>> known = visible.size() > MANY_MATCHES ? blocksOf(files, visible) : Map.of();
        for (FileStatus match : visible) {
            if (match.isDirectory()) {
                addDirectory(files, match.path(), found);
            } else {
                List<BlockLocation> blocks = known.get(match.path());
                found.add(inputFile(files, match, blocks == null ? files.blockLocations(match.path()) : blocks));
            }
        }
    }

    private void addDirectory(FileSystem files, FsPath directory, List<InputFile> found) throws IOException {
        for (LocatedFile entry : files.listLocated(directory)) {
            FileStatus status = entry.status();
            if (isHidden(status)) {
                continue;
            }
            if (status.isFile()) {
                found.add(inputFile(files, status, entry.blocks()));
            } else if (isRecursive) {
                addDirectory(files, status.path(), found);
            } else if (!ignoresSubdirectories) {
                throw new BadInputException("Not a file: " + files.locate(status.path()) + " is a directory inside an"
                        + " input directory. Set " + RECURSIVE_KEY + "=true to read it, or " + IGNORE_KEY
                        + "=true to leave it out.");
            }
        }
    }

    private static Map<FsPath, List<BlockLocation>> blocksOf(FileSystem files, List<FileStatus> matches)
            throws IOException {
        Map<FsPath, List<BlockLocation>> blocks = new HashMap<>();
        for (FileStatus match : matches) {
            if (match.isFile() && !blocks.containsKey(match.path())) {
                for (LocatedFile entry : files.listLocated(match.path().parent())) {
                    blocks.put(entry.status().path(), entry.blocks());
                }
            }
        }
        return blocks;
    }

    private static InputFile inputFile(FileSystem files, FileStatus status, List<BlockLocation> blocks) {
        return new InputFile(files.locate(status.path()), status.length(), status.blockSize(), blocks);
    }

    private static boolean isHidden(FileStatus status) {
        return status.name().startsWith("_") || status.name().startsWith(".");
    }

    private static String whyNothing(Location location, String pattern, boolean hasHiddenMatches) {
        if (hasHiddenMatches) {
            return "Input path " + location + " is hidden: a job skips every name that begins with _ or a dot."
                    + " Rename it to read it.";
        }
        return Glob.hasWildcard(pattern)
                ? "Input Pattern " + location + " matches 0 files. If * ? [ or { is part of a name, put \\ before it."
                : "Input path does not exist: " + location;
    }

    /** A comma inside a glob's braces, or after a backslash, separates nothing. */
    private static List<String> splitAtCommas(String paths) {
        List<String> patterns = new ArrayList<>();
        int depth = 0;
        int start = 0;
        for (int i = 0; i < paths.length(); i += paths.charAt(i) == '\\' ? 2 : 1) {
            char letter = paths.charAt(i);
            depth += letter == '{' ? 1 : letter == '}' && depth > 0 ? -1 : 0;
            if (letter == ',' && depth == 0) {
                patterns.add(paths.substring(start, i));
                start = i + 1;
            }
        }
        patterns.add(paths.substring(start));
        return patterns;
    }
}
