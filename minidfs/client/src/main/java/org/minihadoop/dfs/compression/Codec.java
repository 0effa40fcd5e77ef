package org.minihadoop.dfs.compression;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Optional;
import org.minihadoop.common.settings.Settings;

/** The compression formats, each framed as Hadoop's codec of that name frames it. */
public enum Codec {
    DEFLATE(".deflate", "DefaultCodec"),
    GZIP(".gz", "GzipCodec"),
    BZIP2(".bz2", "BZip2Codec"),
    ZSTD(".zst", "ZStandardCodec"),
    SNAPPY(".snappy", "SnappyCodec"),
    LZ4(".lz4", "Lz4Codec");

    private static final String HADOOP_PACKAGE = "org.apache.hadoop.io.compress.";

    private final String extension;
    private final String simpleClassName;

    Codec(String extension, String simpleClassName) {
        this.extension = extension;
        this.simpleClassName = simpleClassName;
    }

    public static Optional<Codec> ofFileName(String name) {
        for (Codec codec : values()) {
            if (name.endsWith(codec.extension)) {
                return Optional.of(codec);
            }
        }
        return Optional.empty();
    }

    /** By Hadoop's class name, with or without its package, or by a short name such as {@code gzip}. */
    public static Optional<Codec> named(String name) {
        String simple = name.startsWith(HADOOP_PACKAGE) ? name.substring(HADOOP_PACKAGE.length()) : name;
        for (Codec codec : values()) {
            if (simple.equalsIgnoreCase(codec.simpleClassName)
                    || simple.equalsIgnoreCase(codec.name())
                    || simple.equalsIgnoreCase(codec.name().concat("Codec"))) {
                return Optional.of(codec);
            }
        }
        return Optional.empty();
    }

    /** The codec that a setting names. */
    public static Codec from(Settings settings, String key, Codec fallback) {
        return named(settings.string(key, fallback.name()))
                .orElseThrow(() ->
                        settings.invalid(key, "deflate, gzip, bzip2, zstd, snappy, lz4, or Hadoop's class for one"));
    }

    /** With its dot. */
    public String extension() {
        return extension;
    }

    public String hadoopClassName() {
        return HADOOP_PACKAGE + simpleClassName;
    }

    /** Reads every joined stream in turn, and fails on one that is cut short. Closing it closes {@code in}. */
    public InputStream decompress(InputStream in) throws IOException {
        return CodecStreams.decompress(this, in);
    }

    /** Closing it finishes the stream and closes {@code out}. */
    public OutputStream compress(OutputStream out) throws IOException {
        return CodecStreams.compress(this, out);
    }
}
