package org.minihadoop.yarn.protocol;

/** A container, as the ResourceManager sees it. */
public record ContainerReport(
        Grant grant, ContainerStatus status, Lifetime lifetime, String nodeHttpUrl, String logUrl) {}
