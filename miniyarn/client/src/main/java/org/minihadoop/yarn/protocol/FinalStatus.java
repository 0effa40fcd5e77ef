package org.minihadoop.yarn.protocol;

/** How an application went, in its master's judgement if the master lived to give one. */
public enum FinalStatus {
    UNDEFINED,
    SUCCEEDED,
    FAILED,
    KILLED,
    ENDED
}
