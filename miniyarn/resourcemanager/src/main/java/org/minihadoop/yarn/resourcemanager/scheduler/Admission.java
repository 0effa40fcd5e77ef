package org.minihadoop.yarn.resourcemanager.scheduler;

import org.minihadoop.yarn.protocol.AttemptId;

/**
 * An application's entry into the scheduler.
 *
 * @param attempt the one that its containers will be granted to
 * @param queue the path of a queue that has no children
 */
public record Admission(AttemptId attempt, String user, String queue, int priority) {}
