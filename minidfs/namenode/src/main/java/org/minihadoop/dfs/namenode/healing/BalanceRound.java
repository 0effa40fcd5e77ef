package org.minihadoop.dfs.namenode.healing;

/**
 * What one round of balancing set out to do.
 *
 * @param bytesMoving the size of the replicas that it moves
 * @param bytesLeft how far the nodes were from balance before it; zero if they were balanced
 */
public record BalanceRound(long bytesMoving, long bytesLeft) {}
