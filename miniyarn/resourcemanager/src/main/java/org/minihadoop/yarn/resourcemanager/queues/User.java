package org.minihadoop.yarn.resourcemanager.queues;

import java.util.Set;

/**
 * A caller, with the groups that it belongs to.
 *
 * @param isClusterOwner whether it may administer every application
 */
public record User(String name, Set<String> groups, boolean isClusterOwner) {}
