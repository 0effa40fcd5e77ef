package org.minihadoop.dfs.compression;

import com.github.luben.zstd.RecyclingBufferPool;
import com.github.luben.zstd.ZstdInputStreamNoFinalizer;
import com.github.luben.zstd.ZstdOutputStreamNoFinalizer;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.GZIPOutputStream;
import java.util.zip.InflaterInputStream;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorInputStream;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorOutputStream;
import org.apache.commons.compress.compressors.gzip.GzipCompressorInputStream;

/** The libraries behind each codec. Apart from {@link Codec}, so that asking about a file's name loads none of them. */
final class CodecStreams {
    private static final int BUFFER_BYTES = 16 * 1024;

    private CodecStreams() {}

    static InputStream decompress(Codec codec, InputStream raw) throws IOException {
        InputStream in = new BufferedInputStream(raw, BUFFER_BYTES);
        return switch (codec) {
            case DEFLATE -> new InflaterInputStream(in);
            // The JDK's reader takes a member that is cut off in its header for the end of the file.
            case GZIP ->
                GzipCompressorInputStream.builder()
                        .setInputStream(in)
                        .setDecompressConcatenated(true)
                        .get();
            case BZIP2 -> new BZip2CompressorInputStream(in, true);
            case ZSTD -> new ZstdInputStreamNoFinalizer(in, RecyclingBufferPool.INSTANCE);
            case SNAPPY -> new BlockInputStream(in, new BlockFormat.OfSnappy());
            case LZ4 -> new BlockInputStream(in, new BlockFormat.OfLz4());
        };
    }

    static OutputStream compress(Codec codec, OutputStream out) throws IOException {
        return switch (codec) {
            case DEFLATE -> new DeflaterOutputStream(out);
            case GZIP -> new GZIPOutputStream(out, BUFFER_BYTES);
            case BZIP2 -> new BZip2CompressorOutputStream(new BufferedOutputStream(out, BUFFER_BYTES));
            case ZSTD -> new ZstdOutputStreamNoFinalizer(out, RecyclingBufferPool.INSTANCE).setChecksum(true);
            case SNAPPY -> new BlockOutputStream(out, new BlockFormat.OfSnappy());
            case LZ4 -> new BlockOutputStream(out, new BlockFormat.OfLz4());
        };
    }
}
