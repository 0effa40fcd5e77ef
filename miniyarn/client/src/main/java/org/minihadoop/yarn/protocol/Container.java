package org.minihadoop.yarn.protocol;

import java.util.Optional;
import org.minihadoop.common.security.Token;

/**
 * A granted container, as a master receives it.
 *
 * @param machine empty on an Apache cluster, which does not say
 */
public record Container(Grant grant, String nodeHttpAddress, Token token, Optional<Machine> machine) {
    public ContainerId id() {
        return grant.id();
    }

    public NodeId node() {
        return grant.node();
    }
}
