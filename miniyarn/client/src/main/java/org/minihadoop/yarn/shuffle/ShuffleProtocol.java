package org.minihadoop.yarn.shuffle;

import java.nio.ByteBuffer;
import java.util.Map;
import org.minihadoop.common.error.ClusterException;
import org.minihadoop.common.error.ErrorCode;

/** The service's name, the headers of its requests and replies, and how a master learns its port. */
public final class ShuffleProtocol {
    /** The key of the service's data in a launch context, and of its metadata in the reply to a start. */
    public static final String SERVICE_NAME = "mapreduce_shuffle";

    /** Both the request and the reply carry these. */
    public static final Map<String, String> VERSION_HEADERS = Map.of("name", "mapreduce", "version", "1.0.0");

    public static final String URL_HASH_HEADER = "UrlHash";
    public static final String REPLY_HASH_HEADER = "ReplyHash";

    private ShuffleProtocol() {}

    public static byte[] metadataFor(int port) {
        return ByteBuffer.allocate(Integer.BYTES).putInt(port).array();
    }

    /** The port, from the metadata of all services that a NodeManager returns when it starts a container. */
    public static int portIn(Map<String, byte[]> serviceMetadata) throws ClusterException {
        byte[] metadata = serviceMetadata.get(SERVICE_NAME);
        if (metadata == null || metadata.length < Integer.BYTES) {
            throw new ClusterException(
                    ErrorCode.INVALID_AUXILIARY_SERVICE,
                    "The NodeManager does not serve map output. Add " + SERVICE_NAME
                            + " to its yarn.nodemanager.aux-services.");
        }
        return ByteBuffer.wrap(metadata).getInt();
    }
}
