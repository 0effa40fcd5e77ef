package org.minihadoop.shell.fs.operand;

import java.io.IOException;

/** The checks that copying and moving make on their last operand, in Hadoop's order. */
public final class Destination {
    private Destination() {}

    public static void check(Item destination, int sourceCount, boolean overwrite) throws IOException {
        if (sourceCount > 1 && !destination.status().isDirectory()) {
            throw destination.failure(Reason.NOT_DIRECTORY);
        }
        if (destination.exists() && !destination.isDirectory() && !overwrite) {
            throw destination.failure(Reason.EXISTS);
        }
        destination.requireParent();
    }

    /** Where the source goes. A directory cannot go onto or into itself. */
    public static Item targetOf(Item source, Item destination) throws IOException {
        boolean isDirectory = source.status().isDirectory();
        Item target = destination.placeFor(source.path().name());
        if (isDirectory && source.isOnSameFileSystemAs(target) && target.path().startsWith(source.path())) {
            throw target.path().equals(source.path())
                    ? Reason.failure(source.shown() + "' to `" + target.location(), "are identical")
                    : Reason.failure(source.shown() + "' to `" + target.shown(), "is a subdirectory of itself");
        }
        return target;
    }
}
