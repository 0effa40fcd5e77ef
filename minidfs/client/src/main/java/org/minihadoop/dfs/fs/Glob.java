package org.minihadoop.dfs.fs;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import org.minihadoop.common.error.BadInputException;
import org.minihadoop.common.error.ClusterException;
import org.minihadoop.common.error.ErrorCode;
import org.minihadoop.dfs.protocol.FileStatus;
import org.minihadoop.dfs.protocol.FsPath;

/**
 * Hadoop's path patterns: {@code *}, {@code ?}, {@code [a-c]}, {@code [^a]} or {@code [!a]}, <code>{a,b/c}</code>, and
 * a backslash to take the next character as it is. No wildcard matches a slash.
 */
public final class Glob {
    private static final String SPECIAL = "\\*?[]{}";
    private static final int MAX_ALTERNATIVES = 100_000;

    private Glob() {}

    /** A pattern that matches this text and nothing else. */
    public static String escape(String text) {
        StringBuilder escaped = new StringBuilder();
        for (int i = 0; i < text.length(); i++) {
            if (SPECIAL.indexOf(text.charAt(i)) >= 0) {
                escaped.append('\\');
            }
            escaped.append(text.charAt(i));
        }
        return escaped.toString();
    }

    /** Whether the pattern could match more than one path. */
    public static boolean hasWildcard(String pattern) {
        return indexOfUnescaped(pattern, "*?[{", 0) >= 0;
    }

    /** Whether one name, with no slash in it, fits a pattern. */
    public static boolean matches(String pattern, String name) {
        for (String alternative : alternatives(pattern)) {
            if (new NamePattern(alternative).matches(name)) {
                return true;
            }
        }
        return false;
    }

    static List<FileStatus> find(FileSystem files, String pattern) throws IOException {
        SortedMap<FsPath, FileStatus> found = new TreeMap<>();
        FsPath start = FsPath.parse(escape(files.workingDirectory().toString()));
        for (String alternative : alternatives(pattern)) {
            List<NamePattern> names = new ArrayList<>();
            for (String name : start.resolve(alternative).names()) {
                names.add(new NamePattern(name));
            }
            collect(files, FsPath.ROOT, names, found);
        }
        return List.copyOf(found.values());
    }

    private static void collect(FileSystem files, FsPath from, List<NamePattern> names, Map<FsPath, FileStatus> found)
            throws IOException {
        // Plain names cost no call: only the path that they lead to is looked at.
        FsPath path = from;
        int next = 0;
        while (next < names.size() && names.get(next).isLiteral()) {
            path = path.resolve(names.get(next++).literal());
        }
        if (next == names.size()) {
            Optional<FileStatus> status = files.find(path);
            if (status.isPresent()) {
                found.put(path, status.get());
            }
            return;
        }
        List<NamePattern> rest = names.subList(next + 1, names.size());
        for (FileStatus entry : entries(files, path)) {
            if (entry.path().equals(path) || !names.get(next).matches(entry.name())) {
                continue;
            }
            if (rest.isEmpty()) {
                found.put(entry.path(), entry);
            } else if (entry.isDirectory()) {
                collect(files, entry.path(), rest, found);
            }
        }
    }

    private static List<FileStatus> entries(FileSystem files, FsPath directory) throws IOException {
        try {
            return files.list(directory);
        } catch (ClusterException e) {
            if (e.is(ErrorCode.FILE_NOT_FOUND) || e.is(ErrorCode.PARENT_NOT_DIRECTORY)) {
                return List.of();
            }
            throw e;
        }
    }

    /** The patterns without braces that together match what this one does. */
    private static List<String> alternatives(String pattern) {
        List<String> done = new ArrayList<>();
        Deque<String> open = new ArrayDeque<>();
        open.add(pattern);
        while (!open.isEmpty()) {
            String next = open.pop();
            int brace = indexOfUnescaped(next, "{", 0);
            if (brace < 0) {
                done.add(next);
            } else {
                open.addAll(expand(next, brace));
            }
            if (done.size() + open.size() > MAX_ALTERNATIVES) {
                throw illegal(pattern, "its braces stand for more than " + MAX_ALTERNATIVES + " patterns");
            }
        }
        return done;
    }

    private static List<String> expand(String pattern, int brace) {
        List<String> choices = new ArrayList<>();
        int depth = 1;
        int at = brace;
        for (int choiceStart = brace + 1; depth > 0; ) {
            at = indexOfUnescaped(pattern, "{,}", at + 1);
            if (at < 0) {
                throw illegal(pattern, "a { is not closed");
            }
            char found = pattern.charAt(at);
            if (depth == 1 && found != '{') {
                choices.add(pattern.substring(choiceStart, at));
                choiceStart = at + 1;
            }
            depth += found == '{' ? 1 : found == '}' ? -1 : 0;
        }
        for (int i = 0; i < choices.size(); i++) {
            choices.set(i, pattern.substring(0, brace) + choices.get(i) + pattern.substring(at + 1));
        }
        return choices;
    }

    static int indexOfUnescaped(String pattern, String wanted, int from) {
        for (int i = from; i < pattern.length(); i += pattern.charAt(i) == '\\' ? 2 : 1) {
            if (wanted.indexOf(pattern.charAt(i)) >= 0) {
                return i;
            }
        }
        return -1;
    }

    static BadInputException illegal(String pattern, String why) {
        return new BadInputException("Illegal file pattern: " + why + " in '" + pattern
                + "'. Put a backslash before a character to take it as it is.");
    }
}
