package org.minihadoop.dfs.namenode.healing;

/** What is wrong with a block that can be put right, the most urgent first. */
enum Ailment {
    ONE_REPLICA_LEFT,
    TWO_REPLICAS_LEFT,
    TOO_FEW_REPLICAS,
    ON_ONE_RACK,
    UNWANTED_REPLICAS;

    boolean needsCopy() {
        return this != UNWANTED_REPLICAS;
    }
}
