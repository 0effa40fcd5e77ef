package org.minihadoop.shell.yarn;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;

/** One container's stream. Where several share a target, it passes on whole lines, so that theirs never mix. */
final class Lines extends OutputStream {
    /** A longer line is passed on in parts. */
    private static final int LONGEST_LINE_BYTES = 1024 * 1024;

    private final OutputStream target;
    private final byte[] label;
    private final boolean isShared;
    private final ByteArrayOutputStream pending = new ByteArrayOutputStream();
    private boolean isInLine;

    Lines(OutputStream target, String label, boolean isShared) {
        this.target = target;
        this.label = label.getBytes(UTF_8);
        this.isShared = isShared;
    }

    @Override
    public void write(int value) throws IOException {
        write(new byte[] {(byte) value}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
        int end = offset + length;
        int lastLineStart = end;
        while (lastLineStart > offset && bytes[lastLineStart - 1] != '\n') {
            lastLineStart--;
        }
        if (lastLineStart > offset) {
            append(bytes, offset, lastLineStart);
            passOn();
        }
        append(bytes, lastLineStart, end);
        if (!isShared || pending.size() > LONGEST_LINE_BYTES) {
            passOn();
        }
    }

    /** Ends a last line that another container's would otherwise continue. */
    @Override
    public void close() throws IOException {
        if (isInLine && isShared) {
            write('\n');
        }
    }

    private void append(byte[] bytes, int from, int to) {
        for (int start = from; start < to; ) {
            int end = start + 1;
            while (end < to && bytes[end - 1] != '\n') {
                end++;
            }
            if (!isInLine) {
                pending.writeBytes(label);
            }
            pending.write(bytes, start, end - start);
            isInLine = bytes[end - 1] != '\n';
            start = end;
        }
    }

    /** One write, which both standard streams keep whole. */
    private void passOn() throws IOException {
        pending.writeTo(target);
        pending.reset();
        target.flush();
    }
}
