package org.minihadoop.yarn.protocol;

import java.util.List;
import org.minihadoop.yarn.wire.ResourceKindProto;

/** The two kinds of resource, under the names that Hadoop gives them on the wire. */
public final class ResourceKinds {
    static final String MEMORY = "memory-mb";
    static final String CORES = "vcores";

    private ResourceKinds() {}

    public static List<ResourceKindProto> toProto() {
        return List.of(
                ResourceKindProto.newBuilder().setName(MEMORY).setUnits("Mi").build(),
                ResourceKindProto.newBuilder().setName(CORES).setUnits("").build());
    }

    static boolean isKnown(String kind) {
        return kind.equals(MEMORY) || kind.equals(CORES);
    }
}
