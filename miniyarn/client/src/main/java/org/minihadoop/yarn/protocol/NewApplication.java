package org.minihadoop.yarn.protocol;

/**
 * An id to submit under, and what to know before submitting.
 *
 * @param maximum the largest container that the cluster grants
 */
public record NewApplication(ApplicationId id, Resource maximum, boolean isMiniHadoop) {}
