package org.minihadoop.yarn.heartbeat;

import java.util.List;
import org.minihadoop.yarn.protocol.ApplicationId;
import org.minihadoop.yarn.protocol.Machine;
import org.minihadoop.yarn.protocol.NodeId;
import org.minihadoop.yarn.protocol.Resource;

/**
 * All that the ResourceManager needs to take a node in, also after either of them restarted.
 *
 * @param applications those for which the node keeps files; it waits for an order to finish each
 * @param state its {@code started} holds every live container, so one that is in neither list is not on the node
 */
public record NodeRegistration(
        NodeId node,
        String httpAddress,
        Resource capacity,
        Machine machine,
        List<ApplicationId> applications,
        NodeUpdate state) {}
