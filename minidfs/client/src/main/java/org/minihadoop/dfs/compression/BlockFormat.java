package org.minihadoop.dfs.compression;

import java.io.IOException;
import net.jpountz.lz4.LZ4Exception;
import net.jpountz.lz4.LZ4Factory;
import org.xerial.snappy.Snappy;

/** A compressor of whole arrays, with no framing of its own. */
interface BlockFormat {
    int mostCompressedBytes(int rawBytes);

    /** Returns the compressed length. */
    int compress(byte[] raw, int length, byte[] into, int at) throws IOException;

    /** Returns the raw length. */
    int decompress(byte[] compressed, byte[] into) throws IOException;

    final class OfSnappy implements BlockFormat {
        @Override
        public int mostCompressedBytes(int rawBytes) {
            return Snappy.maxCompressedLength(rawBytes);
        }

        @Override
        public int compress(byte[] raw, int length, byte[] into, int at) throws IOException {
            return Snappy.compress(raw, 0, length, into, at);
        }

        @Override
        public int decompress(byte[] compressed, byte[] into) throws IOException {
            if (Integer.compareUnsigned(Snappy.uncompressedLength(compressed), into.length) > 0) {
                throw new IOException("a snappy chunk is longer than its block");
            }
            return Snappy.uncompress(compressed, 0, compressed.length, into, 0);
        }
    }

    final class OfLz4 implements BlockFormat {
        private final LZ4Factory factory = LZ4Factory.fastestInstance();

        @Override
        public int mostCompressedBytes(int rawBytes) {
            return factory.fastCompressor().maxCompressedLength(rawBytes);
        }

        @Override
        public int compress(byte[] raw, int length, byte[] into, int at) {
            return factory.fastCompressor().compress(raw, 0, length, into, at);
        }

        @Override
        public int decompress(byte[] compressed, byte[] into) throws IOException {
            try {
                return factory.safeDecompressor().decompress(compressed, into);
            } catch (LZ4Exception e) {
                throw new IOException("an lz4 chunk is damaged", e);
            }
        }
    }
}
