package org.minihadoop.yarn.protocol;

import java.util.List;
import java.util.Map;
import org.minihadoop.common.security.Credentials;

/**
 * What to run in a container.
 *
 * @param commands joined by spaces and given to bash
 * @param resources by the name under which each appears in the working directory
 * @param serviceData for the node's auxiliary services, by service name
 */
public record LaunchContext(
        List<String> commands,
        Map<String, String> environment,
        Map<String, LocalResource> resources,
        Credentials credentials,
        Map<String, byte[]> serviceData) {

    /** A command that needs no files, variables or tokens. */
    public static LaunchContext of(String command) {
        return new LaunchContext(List.of(command), Map.of(), Map.of(), Credentials.EMPTY, Map.of());
    }
}
