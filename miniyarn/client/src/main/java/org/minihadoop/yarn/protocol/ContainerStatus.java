package org.minihadoop.yarn.protocol;

/**
 * How a container is doing, or how it ended.
 *
 * @param exitStatus its process's exit code, or one of {@link ExitStatus}
 */
public record ContainerStatus(ContainerId id, ContainerState state, int exitStatus, String diagnostics) {
    public static ContainerStatus running(ContainerId id) {
        return new ContainerStatus(id, ContainerState.RUNNING, ExitStatus.UNSET, "");
    }

    public static ContainerStatus ended(ContainerId id, int exitStatus, String diagnostics) {
        return new ContainerStatus(id, ContainerState.COMPLETE, exitStatus, diagnostics);
    }
}
