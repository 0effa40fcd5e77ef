package org.minihadoop.yarn.nodemanager.launch;

import java.nio.file.Path;
import java.util.HashSet;
import java.util.Set;
import java.util.regex.Pattern;
import org.minihadoop.common.error.BadInputException;
import org.minihadoop.common.logging.PlainText;
import org.minihadoop.yarn.nodemanager.disks.NodeDirectories;
import org.minihadoop.yarn.protocol.ContainerId;
import org.minihadoop.yarn.protocol.Grant;
import org.minihadoop.yarn.protocol.LaunchContext;

/** A container that a caller has the right to start. One whose names could do harm is refused here. */
public record ContainerRequest(Grant grant, String user, LaunchContext launch) {
    private static final Pattern VARIABLE_NAME = Pattern.compile("[A-Za-z_][A-Za-z0-9_]*");

    public ContainerRequest {
        NodeDirectories.requireUsable(user);
        launch.environment().keySet().forEach(ContainerRequest::requireVariableName);
        Set<Path> links = new HashSet<>();
        launch.resources().keySet().forEach(name -> links.add(linkPath(name)));
        for (Path link : links) {
            for (Path parent = link.getParent(); parent != null; parent = parent.getParent()) {
                if (links.contains(parent)) {
                    throw new BadInputException(
                            "The resource '" + link + "' would lie inside the resource '" + parent + "'. Rename one.");
                }
            }
        }
    }

    public ContainerId id() {
        return grant.id();
    }

    static void requireVariableName(String name) {
        if (!VARIABLE_NAME.matcher(name).matches()) {
            throw new BadInputException("'" + PlainText.escape(name)
                    + "' cannot be the name of an environment variable. Use letters, digits and underscores.");
        }
    }

    /** Where a resource's link goes, relative to the working directory. */
    static Path linkPath(String name) {
        Path path = Path.of(name.contains("\0") ? "" : name).normalize();
        if (path.isAbsolute() || path.startsWith("..") || path.toString().isEmpty()) {
            throw new BadInputException("The resource name '" + PlainText.escape(name)
                    + "' leads out of the working directory. Give a relative name.");
        }
        return path;
    }
}
