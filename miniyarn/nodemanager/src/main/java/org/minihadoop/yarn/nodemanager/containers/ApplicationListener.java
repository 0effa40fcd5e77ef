package org.minihadoop.yarn.nodemanager.containers;

import org.minihadoop.common.error.ClusterException;
import org.minihadoop.yarn.nodemanager.launch.ContainerRequest;
import org.minihadoop.yarn.protocol.ApplicationId;

/** A part of the node that keeps something for each application. Its methods must not wait. */
public interface ApplicationListener {
    /** Called before each container starts, and may refuse it. */
    default void admit(ContainerRequest request) throws ClusterException {}

    /** The application is over, and none of its processes is left on this node. */
    void finished(ApplicationId application, String user);
}
