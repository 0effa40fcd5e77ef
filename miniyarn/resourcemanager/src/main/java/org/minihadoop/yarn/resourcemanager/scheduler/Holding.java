package org.minihadoop.yarn.resourcemanager.scheduler;

import org.minihadoop.yarn.protocol.Grant;
import org.minihadoop.yarn.protocol.Resource;

/** A container that has been granted and has not ended. */
final class Holding {
    final Grant grant;
    final Tenant tenant;
    final Node node;

    Holding(Grant grant, Tenant tenant, Node node) {
        this.grant = grant;
        this.tenant = tenant;
        this.node = node;
    }

    Resource size() {
        return grant.resources();
    }
}
