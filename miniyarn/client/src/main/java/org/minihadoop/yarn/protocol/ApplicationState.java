package org.minihadoop.yarn.protocol;

/** Where an application is in its life. Only Apache's ResourceManager shows the states before {@link #ACCEPTED}. */
public enum ApplicationState {
    NEW,
    NEW_SAVING,
    SUBMITTED,
    /** Waiting for its master to start and register. */
    ACCEPTED,
    RUNNING,
    /** Its master said that it was done; the {@link FinalStatus} says how it went. */
    FINISHED,
    FAILED,
    KILLED;

    public boolean hasEnded() {
        return this == FINISHED || this == FAILED || this == KILLED;
    }
}
