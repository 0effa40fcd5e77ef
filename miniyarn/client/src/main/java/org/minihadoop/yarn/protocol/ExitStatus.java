package org.minihadoop.yarn.protocol;

/** The exit statuses that YARN gives a container in place of its process's own. */
public final class ExitStatus {
    public static final int SUCCESS = 0;
    /** Released by its master, never started, or on a node that was lost. */
    public static final int ABORTED = -100;

    public static final int DISKS_FAILED = -101;
    public static final int PREEMPTED = -102;
    public static final int OVER_MEMORY = -104;
    public static final int KILLED_BY_MASTER = -105;
    public static final int KILLED_BY_RESOURCE_MANAGER = -106;
    public static final int KILLED_AFTER_APPLICATION_END = -107;
    public static final int OVER_DISK = -109;
    public static final int UNSET = -1000;

    private ExitStatus() {}

    /** Whether the cluster took the container away, so that its end says nothing against the program in it. */
    public static boolean isClustersDoing(int status) {
        return status == ABORTED || status == DISKS_FAILED || status == PREEMPTED;
    }
}
