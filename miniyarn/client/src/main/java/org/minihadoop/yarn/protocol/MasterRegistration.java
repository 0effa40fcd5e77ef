package org.minihadoop.yarn.protocol;

import java.util.List;

/**
 * What a master learns when it registers.
 *
 * @param maximum the largest container that the cluster grants
 * @param earlierContainers those still running from earlier attempts, if the application keeps them
 * @param nodes the running nodes; empty on an Apache cluster
 */
public record MasterRegistration(
        Resource maximum,
        String queue,
        List<Container> earlierContainers,
        List<NodeReport> nodes,
        boolean isMiniHadoop) {}
