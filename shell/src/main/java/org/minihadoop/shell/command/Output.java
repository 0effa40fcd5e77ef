package org.minihadoop.shell.command;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.channels.WritableByteChannel;

/**
 * Standard output, buffered and in UTF-8. A failed write is unchecked, so that it ends the command instead of being
 * reported against whichever file was being printed.
 */
public final class Output extends OutputStream implements WritableByteChannel {
    private static final int BUFFER_BYTES = 32 * 1024;

    /** Standard output can take no more. */
    static final class Failure extends RuntimeException {
        private static final long serialVersionUID = 1;

        Failure(IOException cause) {
            super(cause.getMessage(), cause);
        }

        boolean isClosedPipe() {
            return "Broken pipe".equals(getMessage());
        }
    }

    private final WritableByteChannel channel;
    private final ByteBuffer buffer = ByteBuffer.allocate(BUFFER_BYTES);

    public Output(WritableByteChannel channel) {
        this.channel = channel;
    }

    public void line(String text) {
        print(text + "\n");
    }

    public void print(String text) {
        write(ByteBuffer.wrap(text.getBytes(UTF_8)));
    }

    @Override
    public void write(int value) {
        write(ByteBuffer.wrap(new byte[] {(byte) value}));
    }

    @Override
    public void write(byte[] bytes, int offset, int length) {
        write(ByteBuffer.wrap(bytes, offset, length));
    }

    @Override
    public synchronized int write(ByteBuffer bytes) {
        int count = bytes.remaining();
        if (count > buffer.remaining()) {
            flush();
        }
        if (count > buffer.remaining()) {
            drain(bytes);
        } else {
            buffer.put(bytes);
        }
        return count;
    }

    @Override
    public boolean isOpen() {
        return channel.isOpen();
    }

    @Override
    public synchronized void flush() {
        try {
            drain(buffer.flip());
        } finally {
            buffer.clear();
        }
    }

    private void drain(ByteBuffer bytes) {
        try {
            while (bytes.hasRemaining()) {
                channel.write(bytes);
            }
        } catch (IOException e) {
            throw new Failure(e);
        }
    }
}
