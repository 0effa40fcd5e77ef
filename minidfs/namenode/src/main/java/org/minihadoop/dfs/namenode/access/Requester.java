package org.minihadoop.dfs.namenode.access;

import java.util.Optional;
import org.minihadoop.common.error.BadInputException;
import org.minihadoop.common.rpc.CallId;

/**
 * One call's user, and where the call comes from.
 *
 * @param rack empty while it is not known
 */
public record Requester(User user, String ipAddress, Optional<String> rack, CallId callId) {
    private static final int MAX_CLIENT_NAME_LENGTH = 1024;

    /** A client's name is no secret, so a lease is also tied to its user. */
    public String leaseHolder(String clientName) {
        if (clientName.length() > MAX_CLIENT_NAME_LENGTH) {
            throw new BadInputException("A client's name may have at most " + MAX_CLIENT_NAME_LENGTH + " characters.");
        }
        return clientName + " (user " + user.name() + ")";
    }
}
