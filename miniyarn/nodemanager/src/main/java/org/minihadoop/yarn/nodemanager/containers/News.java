package org.minihadoop.yarn.nodemanager.containers;

import java.util.List;
import org.minihadoop.yarn.protocol.ContainerStatus;
import org.minihadoop.yarn.protocol.Grant;

/** Containers that have started or ended, for the ResourceManager. */
public record News(List<Grant> started, List<ContainerStatus> ended) {}
