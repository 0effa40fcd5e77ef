package org.minihadoop.yarn.nodemanager.link;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.minihadoop.yarn.heartbeat.NodeRegistration;
import org.minihadoop.yarn.heartbeat.NodeUpdate;
import org.minihadoop.yarn.heartbeat.NodeUsage;
import org.minihadoop.yarn.nodemanager.containers.News;
import org.minihadoop.yarn.protocol.ApplicationId;
import org.minihadoop.yarn.protocol.Machine;
import org.minihadoop.yarn.protocol.NodeId;
import org.minihadoop.yarn.protocol.Resource;

/** What a node tells the ResourceManager about itself, besides its containers. */
public record NodeProfile(
        NodeId id,
        String httpAddress,
        Resource capacity,
        Machine machine,
        Supplier<Optional<String>> healthProblem,
        Supplier<NodeUsage> usage) {
    NodeUpdate update(News news) {
        return new NodeUpdate(news.started(), news.ended(), healthProblem.get(), usage.get());
    }

    NodeRegistration registration(List<ApplicationId> applications, News everything) {
        return new NodeRegistration(id, httpAddress, capacity, machine, applications, update(everything));
    }
}
