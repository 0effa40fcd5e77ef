package org.minihadoop.shell.fs.print;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Optional;
import org.minihadoop.common.error.ClusterException;
import org.minihadoop.dfs.compression.Codec;
import org.minihadoop.dfs.sequencefile.SequenceHeader;
import org.minihadoop.dfs.sequencefile.SequenceText;
import org.minihadoop.shell.command.Arguments;
import org.minihadoop.shell.command.Syntax;
import org.minihadoop.shell.fs.operand.FileCommand;
import org.minihadoop.shell.fs.operand.FileRun;

/** {@code -text}. */
public final class Decode implements FileCommand {
    private static final int HEAD_BYTES = 4;

    @Override
    public Syntax syntax() {
        return Syntax.of("-text", """
                        Print files, decoding those that are compressed or are SequenceFiles.
                        gzip is known by its content; .bz2, .zst, .snappy, .lz4 and .deflate by their names.""")
                .flag(Cat.IGNORE_CHECKSUMS, "Print damaged data too.")
                .operands("PATH...", 1, Syntax.MANY);
    }

    @Override
    public void run(Arguments arguments, FileRun run) throws IOException {
        run.forMatches(arguments.operands(), item -> {
            try (InputStream in = new BufferedInputStream(item.open(!arguments.has(Cat.IGNORE_CHECKSUMS)))) {
                try {
                    decode(in, item.path().name(), run.out());
                } catch (IOException e) {
                    throw item.failure(ClusterException.from(e).getMessage());
                }
            }
        });
    }

    private static void decode(InputStream in, String name, OutputStream out) throws IOException {
        in.mark(HEAD_BYTES);
        byte[] head = in.readNBytes(HEAD_BYTES);
        in.reset();
        if (SequenceHeader.isStartOf(head)) {
            SequenceText.copy(in, out);
            return;
        }
        boolean isGzip = head.length >= 2 && head[0] == 0x1f && head[1] == (byte) 0x8b;
        Optional<Codec> codec = isGzip ? Optional.of(Codec.GZIP) : Codec.ofFileName(name);
        try (InputStream plain =
                codec.isPresent() && head.length > 0 ? codec.get().decompress(in) : in) {
            plain.transferTo(out);
        }
    }
}
