package org.minihadoop.yarn.nodemanager.host;

/**
 * One process, at one moment.
 *
 * @param startTicks since boot; with the id it names a process for good, although ids are used again
 * @param cpuTicks its own, and those of the children that it has waited for
 */
public record ProcessInfo(long id, long parent, long session, long startTicks, long cpuTicks) {}
