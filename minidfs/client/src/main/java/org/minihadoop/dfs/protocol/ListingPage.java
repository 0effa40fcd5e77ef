package org.minihadoop.dfs.protocol;

import java.util.List;

/**
 * Some of a directory's entries, in the order of their names' signed UTF-8 bytes. A file lists as itself.
 *
 * @param remaining how many entries come after these
 */
public record ListingPage(List<LocatedStatus> entries, int remaining) {}
