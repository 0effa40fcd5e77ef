package org.minihadoop.dfs.protocol;

/** The names under which Hadoop's clients call the file system's daemons. */
public final class DfsProtocols {
    public static final String CLIENT = "org.apache.hadoop.hdfs.protocol.ClientProtocol";
    public static final String CLIENT_DATANODE = "org.apache.hadoop.hdfs.protocol.ClientDatanodeProtocol";

    public static final int DEFAULT_NAMENODE_PORT = 8020;

    /** The directory in which every file can be found under its id. */
    public static final FsPath FILES_BY_ID = FsPath.parse("/.reserved/.inodes");

    private DfsProtocols() {}
}
