package org.minihadoop.shell.fs.operand;

import org.minihadoop.common.error.ClusterException;
import org.minihadoop.common.error.ErrorCode;

/** Hadoop's words for what is wrong with a path. */
public final class Reason {
    public static final String MISSING = "No such file or directory";
    public static final String EXISTS = "File exists";
    public static final String IS_DIRECTORY = "Is a directory";
    public static final String NOT_DIRECTORY = "Is not a directory";

    private Reason() {}

    public static ClusterException failure(String path, String reason) {
        return new ClusterException(ErrorCode.FAILED, "`" + path + "': " + reason);
    }
}
