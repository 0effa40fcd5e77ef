package org.minihadoop.dfs.fs;

import java.util.List;
import org.minihadoop.dfs.protocol.FileStatus;

/** An entry of a listing, with where its blocks lie. A directory or an empty file has none. */
public record LocatedFile(FileStatus status, List<BlockLocation> blocks) {}
