package org.minihadoop.common.error;

import java.util.Optional;

/**
 * What went wrong, for programs. Each code travels as the Java class name that stock Hadoop clients match on. Where
 * codes share a name, the first one listed is what that name means when an Apache server sends it.
 */
public enum ErrorCode {
    FAILED("java.io.IOException"),
    /** A bug of ours; the daemon's log has the stack trace. */
    INTERNAL("java.io.IOException"),
    /** The daemon could not be reached, or the connection to it broke. */
    UNREACHABLE("java.net.ConnectException"),
    PORT_IN_USE("java.net.BindException"),
    INVALID_ARGUMENT("org.apache.hadoop.HadoopIllegalArgumentException"),
    ILLEGAL_ARGUMENT("java.lang.IllegalArgumentException"),
    UNSUPPORTED("java.lang.UnsupportedOperationException"),
    LIMIT_EXCEEDED("java.io.IOException"),
    /** Stored data is damaged, locked, or of a format or cluster that is not ours. */
    BAD_STORAGE("java.io.IOException"),
    RETRY_LATER("org.apache.hadoop.ipc.RetriableException"),
    NO_SUCH_METHOD("org.apache.hadoop.ipc.RpcNoSuchMethodException"),
    NO_SUCH_PROTOCOL("org.apache.hadoop.ipc.RpcNoSuchProtocolException"),
    MALFORMED_REQUEST("org.apache.hadoop.ipc.RpcServerException"),
    ACCESS_DENIED("org.apache.hadoop.security.AccessControlException"),
    INVALID_TOKEN("org.apache.hadoop.security.token.SecretManager$InvalidToken"),

    FILE_NOT_FOUND("java.io.FileNotFoundException"),
    FILE_EXISTS("org.apache.hadoop.fs.FileAlreadyExistsException"),
    PARENT_NOT_DIRECTORY("org.apache.hadoop.fs.ParentNotDirectoryException"),
    DIRECTORY_NOT_EMPTY("org.apache.hadoop.fs.PathIsNotEmptyDirectoryException"),
    NOT_A_DIRECTORY("org.apache.hadoop.fs.PathIsNotDirectoryException"),
    INVALID_PATH("org.apache.hadoop.fs.InvalidPathException"),
    NAME_TOO_LONG("org.apache.hadoop.hdfs.protocol.FSLimitException$PathComponentTooLongException"),
    NAME_QUOTA_EXCEEDED("org.apache.hadoop.hdfs.protocol.NSQuotaExceededException"),
    SPACE_QUOTA_EXCEEDED("org.apache.hadoop.hdfs.protocol.DSQuotaExceededException"),
    SAFE_MODE("org.apache.hadoop.hdfs.server.namenode.SafeModeException"),
    ALREADY_BEING_CREATED("org.apache.hadoop.hdfs.protocol.AlreadyBeingCreatedException"),
    RECOVERY_IN_PROGRESS("org.apache.hadoop.hdfs.protocol.RecoveryInProgressException"),
    LEASE_EXPIRED("org.apache.hadoop.hdfs.server.namenode.LeaseExpiredException"),
    NOT_REPLICATED_YET("org.apache.hadoop.hdfs.server.namenode.NotReplicatedYetException"),
    NOT_ENOUGH_SPACE("java.io.IOException"),
    /** The DataNode may not join, however often it asks. */
    NODE_REFUSED("org.apache.hadoop.hdfs.server.protocol.DisallowedDatanodeException"),
    XATTR_NOT_FOUND("org.apache.hadoop.hdfs.protocol.XAttrNotFoundException"),
    REPLICA_NOT_FOUND("org.apache.hadoop.hdfs.server.datanode.ReplicaNotFoundException"),
    BLOCK_MISSING("org.apache.hadoop.hdfs.BlockMissingException"),
    BAD_CHECKSUM("org.apache.hadoop.fs.ChecksumException"),

    APPLICATION_REFUSED("org.apache.hadoop.yarn.exceptions.YarnException"),
    APPLICATION_NOT_FOUND("org.apache.hadoop.yarn.exceptions.ApplicationNotFoundException"),
    ATTEMPT_NOT_FOUND("org.apache.hadoop.yarn.exceptions.ApplicationAttemptNotFoundException"),
    CONTAINER_NOT_FOUND("org.apache.hadoop.yarn.exceptions.ContainerNotFoundException"),
    MASTER_NOT_REGISTERED("org.apache.hadoop.yarn.exceptions.ApplicationMasterNotRegisteredException"),
    INVALID_MASTER_REQUEST("org.apache.hadoop.yarn.exceptions.InvalidApplicationMasterRequestException"),
    INVALID_RESOURCE_REQUEST("org.apache.hadoop.yarn.exceptions.InvalidResourceRequestException"),
    NODE_NOT_REGISTERED("org.minihadoop.yarn.NodeNotRegisteredException"),
    INVALID_AUXILIARY_SERVICE("org.apache.hadoop.yarn.exceptions.InvalidAuxServiceException"),
    FEATURE_NOT_ENABLED("org.apache.hadoop.yarn.exceptions.YARNFeatureNotEnabledException");

    private final String exceptionName;

    ErrorCode(String exceptionName) {
        this.exceptionName = exceptionName;
    }

    public String exceptionName() {
        return exceptionName;
    }

    /** The code that an Apache server means by an exception's class name, if we know it. */
    public static Optional<ErrorCode> ofExceptionName(String exceptionName) {
        for (ErrorCode code : values()) {
            if (code.exceptionName.equals(exceptionName)) {
                return Optional.of(code);
            }
        }
        return Optional.empty();
    }
}
