package org.minihadoop.dfs.fs;

import java.util.List;

/** A range of a file and the machines that hold it. The host and the rack of one replica have the same index. */
public record BlockLocation(long offset, long length, List<String> hosts, List<String> racks) {}
