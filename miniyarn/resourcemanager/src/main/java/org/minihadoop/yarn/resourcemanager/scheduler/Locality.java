package org.minihadoop.yarn.resourcemanager.scheduler;

/** How near a node is to where a container is wanted, nearest first. */
enum Locality {
    HOST,
    RACK,
    ANYWHERE
}
