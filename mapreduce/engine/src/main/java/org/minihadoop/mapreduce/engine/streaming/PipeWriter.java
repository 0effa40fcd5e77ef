package org.minihadoop.mapreduce.engine.streaming;

import java.io.IOException;
import java.io.OutputStream;
import org.minihadoop.mapreduce.api.Bytes;
import org.minihadoop.mapreduce.engine.record.ByteSink;

/** Sends lines to a program, a pipeful at a time. */
final class PipeWriter implements LineSink {
    private static final int PIPE_BYTES = 64 * 1024;

    /** The program has closed its input, which is its right. Its exit code says whether all is well. */
    static final class StoppedReading extends IOException {
        private static final long serialVersionUID = 1;

        StoppedReading(IOException cause) {
            super(cause);
        }
    }

    private final OutputStream pipe;
    private final ByteSink pending = new ByteSink();

    PipeWriter(OutputStream pipe) {
        this.pipe = pipe;
    }

    @Override
    public void line(Bytes line) throws StoppedReading {
        // A large record goes straight out, and is not held twice.
        if (pending.length() + line.length() >= PIPE_BYTES) {
            flush();
        }
        if (line.length() >= PIPE_BYTES) {
            send(line);
        } else {
            pending.write(line);
        }
        pending.write('\n');
    }

    @Override
    public void line(Bytes key, Bytes separator, Bytes value) throws StoppedReading {
        pending.write(key);
        pending.write(separator);
        line(value);
    }

    void flush() throws StoppedReading {
        send(pending.bytes());
        pending.clear();
    }

    private void send(Bytes bytes) throws StoppedReading {
        try {
            pipe.write(bytes.array(), bytes.offset(), bytes.length());
            pipe.flush();
        } catch (IOException e) {
            throw new StoppedReading(e);
        }
    }
}
