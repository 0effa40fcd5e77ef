package org.minihadoop.yarn.protocol;

/**
 * A master's last word.
 *
 * @param trackingUrl where to read about the application from now on; empty to keep the earlier address
 */
public record Verdict(FinalStatus status, String diagnostics, String trackingUrl) {}
