package org.minihadoop.dfs.namenode.inspection;

import java.io.IOException;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Takes one inode or edit after another. */
@FunctionalInterface
public interface Viewer {
    void show(Map<String, @Nullable Object> fields) throws IOException;
}
