package org.minihadoop.dfs.datanode.transfer;

import java.util.concurrent.atomic.AtomicInteger;
import org.minihadoop.dfs.transfer.BlockTokens;

/** What all the transfers of one DataNode share. {@code active} counts them. */
record Station(TransferConfig config, Disks disks, BlockTokens tokens, LinkPool links, AtomicInteger active) {}
