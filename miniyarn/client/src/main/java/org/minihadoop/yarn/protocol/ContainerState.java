package org.minihadoop.yarn.protocol;

/** How far a container has come. */
public enum ContainerState {
    NEW,
    RUNNING,
    COMPLETE
}
