package org.minihadoop.common.security;

import java.util.Optional;

/** What a token is for. Stock clients pick a token by these names. */
public enum TokenKind {
    /** Held by whoever can read the cluster secret: daemons use it with each other. */
    DAEMON("MINIHADOOP_DAEMON"),
    DFS_USER("HDFS_DELEGATION_TOKEN"),
    BLOCK("HDFS_BLOCK_TOKEN"),
    YARN_USER("RM_DELEGATION_TOKEN"),
    APPLICATION_MASTER("YARN_AM_RM_TOKEN"),
    NODE_MANAGER("NMToken"),
    CONTAINER("ContainerToken"),
    /** Signed by one job's own secret, for its master, workers and client. */
    JOB("MINIHADOOP_JOB");

    private final String wireName;

    TokenKind(String wireName) {
        this.wireName = wireName;
    }

    public String wireName() {
        return wireName;
    }

    static Optional<TokenKind> ofWireName(String wireName) {
        for (TokenKind kind : values()) {
            if (kind.wireName.equals(wireName)) {
                return Optional.of(kind);
            }
        }
        return Optional.empty();
    }
}
