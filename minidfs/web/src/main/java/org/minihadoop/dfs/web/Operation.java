package org.minihadoop.dfs.web;

import org.minihadoop.common.error.ClusterException;
import org.minihadoop.common.error.ErrorCode;

/** The values of the {@code op} parameter that we serve, under Hadoop's names. */
enum Operation {
    GETFILESTATUS("GET", Kind.QUESTION),
    GETFILELINKSTATUS("GET", Kind.QUESTION),
    LISTSTATUS("GET", Kind.QUESTION),
    LISTSTATUS_BATCH("GET", Kind.QUESTION),
    GETCONTENTSUMMARY("GET", Kind.QUESTION),
    GETQUOTAUSAGE("GET", Kind.QUESTION),
    GETFILEBLOCKLOCATIONS("GET", Kind.QUESTION),
    GETHOMEDIRECTORY("GET", Kind.QUESTION),
    GETTRASHROOT("GET", Kind.QUESTION),
    GETSTATUS("GET", Kind.QUESTION),
    GETSERVERDEFAULTS("GET", Kind.QUESTION),
    GETXATTRS("GET", Kind.QUESTION),
    LISTXATTRS("GET", Kind.QUESTION),
    CHECKACCESS("GET", Kind.QUESTION),

    MKDIRS("PUT", Kind.CHANGE),
    RENAME("PUT", Kind.CHANGE),
    SETREPLICATION("PUT", Kind.CHANGE),
    SETOWNER("PUT", Kind.CHANGE),
    SETPERMISSION("PUT", Kind.CHANGE),
    SETTIMES("PUT", Kind.CHANGE),
    SETQUOTA("PUT", Kind.CHANGE),
    SETXATTR("PUT", Kind.CHANGE),
    REMOVEXATTR("PUT", Kind.CHANGE),
    CONCAT("POST", Kind.CHANGE),
    TRUNCATE("POST", Kind.CHANGE),
    DELETE("DELETE", Kind.CHANGE),

    OPEN("GET", Kind.TRANSFER),
    GETFILECHECKSUM("GET", Kind.TRANSFER),
    CREATE("PUT", Kind.TRANSFER),
    APPEND("POST", Kind.TRANSFER);

    enum Kind {
        QUESTION,
        CHANGE,
        TRANSFER
    }

    private final String method;
    private final Kind kind;

    Operation(String method, Kind kind) {
        this.method = method;
        this.kind = kind;
    }

    static Operation of(String method, String name) throws ClusterException {
        for (Operation operation : values()) {
            if (operation.name().equalsIgnoreCase(name)) {
                if (!operation.method.equals(method)) {
                    throw Query.invalid("op", operation + " must be sent with " + operation.method + ", not " + method);
                }
                return operation;
            }
        }
        throw Query.invalid("op", "MiniHadoop does not support the operation " + name);
    }

    Kind kind() {
        return kind;
    }

    /** The refusal of an operation that has reached the wrong half. */
    ClusterException notServedHere() {
        return new ClusterException(ErrorCode.ILLEGAL_ARGUMENT, "Send " + this + " to the NameNode's HTTP address.");
    }
}
