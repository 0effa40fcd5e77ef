package org.minihadoop.yarn.resourcemanager.scheduler;

import org.minihadoop.yarn.protocol.ContainerId;

/** A container that the scheduler wants back now, with the reason to give its master. */
public record Eviction(ContainerId id, String reason) {}
