package org.minihadoop.mapreduce.engine.fetch;

import java.io.DataInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import org.jspecify.annotations.Nullable;
import org.minihadoop.common.daemon.Futures;
import org.minihadoop.yarn.shuffle.SegmentHeader;
import org.minihadoop.yarn.shuffle.ShuffleRequest;

/**
 * One segment, read from its node as fast as the merge wants it. A slow reducer may outlast the service's patience, so a
 * broken connection is opened again and read up to where it was.
 */
final class RemoteSegment extends InputStream {
    private final Futures.Work<ShuffleConnection> connector;
    private final ShuffleRequest request;
    private final SegmentHeader expected;
    private @Nullable ShuffleConnection connection;
    private @Nullable InputStream body;
    private long position;

    RemoteSegment(Futures.Work<ShuffleConnection> connector, ShuffleRequest request, SegmentHeader expected) {
        this.connector = connector;
        this.request = request;
        this.expected = expected;
    }

    @Override
    public int read() throws IOException {
        byte[] one = new byte[1];
        return read(one, 0, 1) < 0 ? -1 : one[0] & 0xff;
    }

    @Override
    public int read(byte[] into, int offset, int length) throws IOException {
        if (position == expected.storedLength()) {
            return -1;
        }
        if (body != null) {
            try {
                return readFrom(body, into, offset, length);
            } catch (IOException broken) {
                close();
            }
        }
        return readFrom(open(), into, offset, length);
    }

    @Override
    public void close() throws IOException {
        body = null;
        if (connection != null) {
            connection.close();
        }
    }

    private int readFrom(InputStream in, byte[] into, int offset, int length) throws IOException {
        int count = in.read(into, offset, length);
        if (count < 0) {
            throw new EOFException("it closed the connection");
        }
        position += count;
        return count;
    }

    private InputStream open() throws IOException {
        connection = connector.run();
        DataInputStream reply = connection.send(request);
        if (!SegmentHeader.readFrom(reply).equals(expected)) {
            throw new IOException("it sent a segment that was not asked for");
        }
        reply.skipNBytes(position);
        body = reply;
        return reply;
    }
}
