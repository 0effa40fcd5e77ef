package org.minihadoop.dfs.transfer;

import org.minihadoop.dfs.wire.ChecksumTypeProto;

/** How each chunk of a block is summed. The names are those of {@code dfs.checksum.type}. */
public enum ChecksumType {
    NULL(ChecksumTypeProto.CHECKSUM_NULL),
    CRC32(ChecksumTypeProto.CHECKSUM_CRC32),
    CRC32C(ChecksumTypeProto.CHECKSUM_CRC32C);

    private final ChecksumTypeProto proto;

    ChecksumType(ChecksumTypeProto proto) {
        this.proto = proto;
    }

    public static ChecksumType fromProto(ChecksumTypeProto proto) {
        return switch (proto) {
            case CHECKSUM_NULL -> NULL;
            case CHECKSUM_CRC32 -> CRC32;
            case CHECKSUM_CRC32C -> CRC32C;
        };
    }

    public ChecksumTypeProto toProto() {
        return proto;
    }
}
