package org.minihadoop.mapreduce.api;

/** The ways to compress output, each framed as Hadoop frames it. */
public enum Compression {
    NONE,
    DEFLATE,
    GZIP,
    BZIP2,
    ZSTD,
    SNAPPY,
    LZ4
}
