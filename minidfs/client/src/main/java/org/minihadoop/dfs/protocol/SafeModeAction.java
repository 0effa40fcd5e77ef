package org.minihadoop.dfs.protocol;

/** What an administrator asks of safe mode. */
public enum SafeModeAction {
    LEAVE,
    ENTER,
    GET,
    FORCE_EXIT
}
