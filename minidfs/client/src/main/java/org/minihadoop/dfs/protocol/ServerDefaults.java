package org.minihadoop.dfs.protocol;

import java.time.Duration;

/**
 * What the NameNode suggests to clients.
 *
 * @param trashInterval how long the trash keeps a file; zero leaves that to the client's own setting
 */
public record ServerDefaults(long blockSize, int replication, Duration trashInterval) {}
