package org.minihadoop.shell.fs.operand;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import org.minihadoop.dfs.client.FileSystems;
import org.minihadoop.dfs.fs.FileSystem;
import org.minihadoop.dfs.fs.Glob;
import org.minihadoop.dfs.fs.Location;
import org.minihadoop.dfs.protocol.FileStatus;
import org.minihadoop.dfs.protocol.FsPath;
import org.minihadoop.shell.command.UsageException;

/** Turns a command's words into items. */
public final class Operands {
    private final FileSystems fileSystems;

    Operands(FileSystems fileSystems) {
        this.fileSystems = fileSystems;
    }

    /** What a pattern matches. One with no wildcard gives its one item, whether that exists or not. */
    public List<Item> matches(String pattern) throws IOException {
        if (!Glob.hasWildcard(pattern)) {
            Item item = literal(pattern.contains("\\") ? pattern.replaceAll("\\\\(.)", "$1") : pattern);
            return List.of(item.exists() ? named(item.files(), item.status(), pattern) : item);
        }
        FileSystem files = fileSystems.get(fileSystems.resolve(pattern));
        List<Item> items = new ArrayList<>();
        for (FileStatus status : files.glob(Location.Parts.of(pattern).path())) {
            items.add(named(files, status, pattern));
        }
        items.sort(Item::compare);
        return items;
    }

    /** A pattern that must name one place, such as a destination. */
    public Item single(String pattern) throws IOException {
        List<Item> items = matches(pattern);
        if (items.size() != 1) {
            throw Reason.failure(pattern, items.isEmpty() ? Reason.MISSING : "Too many matches");
        }
        return items.get(0);
    }

    public Item literal(String text) throws IOException {
        Location location = fileSystems.resolve(requireName(text));
        FileSystem files = fileSystems.get(location);
        return new Item(files, location.path(), text, files.find(location.path()));
    }

    /** A name on the local disk, which the user's shell has already expanded. */
    public Item local(String text) throws IOException {
        Location.Parts parts = Location.Parts.of(requireName(text));
        String name = parts.scheme().equals(Location.FILE) ? parts.path() : text;
        FileSystem files = fileSystems.local();
        FsPath path = files.workingDirectory().resolve(name);
        return new Item(files, path, name, files.find(path));
    }

    public List<Item> local(List<String> texts) throws IOException {
        List<Item> items = new ArrayList<>();
        for (String text : texts) {
            items.add(local(text));
        }
        return items;
    }

    public FileSystem defaultFileSystem() throws IOException {
        return fileSystems.getDefault();
    }

    /** An unset shell variable must not stand for the home directory. */
    private static String requireName(String text) {
        if (text.isEmpty()) {
            throw new UsageException("A path cannot be empty");
        }
        return text;
    }

    private static Item named(FileSystem files, FileStatus status, String typed) {
        Location.Parts parts = Location.Parts.of(typed);
        FsPath path = status.path();
        String shown;
        if (!parts.scheme().isEmpty()) {
            shown = parts.scheme() + "://" + parts.authority() + path;
        } else {
            shown = typed.startsWith("/") ? path.toString() : relative(files.workingDirectory(), path);
        }
        return new Item(files, path, shown, Optional.of(status));
    }

    private static String relative(FsPath from, FsPath to) {
        StringJoiner text = new StringJoiner("/").setEmptyValue(".");
        FsPath common = from;
        while (!to.startsWith(common)) {
            text.add("..");
            common = common.parent();
        }
        to.names().subList(common.names().size(), to.names().size()).forEach(text::add);
        return text.toString();
    }
}
