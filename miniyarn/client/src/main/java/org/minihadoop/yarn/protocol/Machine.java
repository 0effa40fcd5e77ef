package org.minihadoop.yarn.protocol;

/**
 * The computer under a NodeManager. The nodes of a local cluster share one, and so share its cores.
 *
 * @param identity equal for nodes that run on the same computer
 */
public record Machine(String identity, int realCores) {}
