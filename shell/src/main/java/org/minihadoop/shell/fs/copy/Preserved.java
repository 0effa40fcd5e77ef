package org.minihadoop.shell.fs.copy;

import java.io.IOException;
import java.util.EnumSet;
import java.util.Set;
import org.minihadoop.dfs.protocol.FileStatus;
import org.minihadoop.dfs.protocol.XAttr;
import org.minihadoop.shell.command.UsageException;
import org.minihadoop.shell.fs.operand.Item;

/** What a copy may keep of its source, each known by its first letter, in an order in which each can be set. */
enum Preserved {
    XATTRS,
    TIMES,
    PERMISSIONS,
    OWNERSHIP;

    static Set<Preserved> of(String letters) {
        Set<Preserved> chosen = EnumSet.noneOf(Preserved.class);
        for (int i = 0; i < letters.length(); i++) {
            chosen.add(
                    switch (Character.toLowerCase(letters.charAt(i))) {
                        case 'x' -> XATTRS;
                        case 't' -> TIMES;
                        // An ACL includes the mode, and the mode is all of an ACL that MiniHadoop has.
                        case 'p', 'a' -> PERMISSIONS;
                        case 'o' -> OWNERSHIP;
                        default ->
                            throw new UsageException("-p takes the letters t, o, p, a and x, not " + letters.charAt(i));
                    });
        }
        return chosen;
    }

    void copy(Item source, Item target) throws IOException {
        FileStatus status = source.status();
        switch (this) {
            case XATTRS -> {
                for (XAttr attribute : source.distributed().attributes().getAll(source.path())) {
                    target.distributed().attributes().set(target.path(), attribute);
                }
            }
            case TIMES -> target.files().setTimes(target.path(), status.modifiedMillis(), status.accessedMillis());
            case PERMISSIONS -> target.files().setMode(target.path(), status.mode());
            case OWNERSHIP -> target.files().setOwner(target.path(), status.owner(), status.group());
        }
    }
}
