package org.minihadoop.yarn.resourcemanager.applications;

import org.minihadoop.common.daemon.Clock;
import org.minihadoop.yarn.protocol.YarnTokens;
import org.minihadoop.yarn.resourcemanager.nodes.NodeRegistry;
import org.minihadoop.yarn.resourcemanager.scheduler.Scheduler;

/** What the objects of this package all work with. */
record Parts(
        ApplicationsConfig config,
        ApplicationTable table,
        Scheduler scheduler,
        NodeRegistry nodes,
        YarnTokens tokens,
        Clock clock) {}
