package org.minihadoop.mapreduce.engine.fetch;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.Closeable;
import java.io.DataInputStream;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.Proxy;
import java.net.Socket;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.minihadoop.common.error.ClusterException;
import org.minihadoop.common.error.ErrorCode;
import org.minihadoop.common.settings.Addresses;
import org.minihadoop.yarn.shuffle.ShuffleProtocol;
import org.minihadoop.yarn.shuffle.ShuffleRequest;
import org.minihadoop.yarn.shuffle.ShuffleSecret;

/** One HTTP connection to a node's shuffle service, which carries one request after another. */
final class ShuffleConnection implements Closeable {
    private static final int LONGEST_HEAD_BYTES = 16 * 1024;

    private final Socket socket = new Socket(Proxy.NO_PROXY);
    private final InetSocketAddress address;
    private final ShuffleSecret secret;
    private final DataInputStream in;
    private boolean isKeptAlive = true;

    ShuffleConnection(InetSocketAddress address, ShuffleSecret secret, Duration timeout) throws IOException {
        this.address = address;
        this.secret = secret;
        try {
            socket.connect(address, (int) timeout.toMillis());
            socket.setSoTimeout((int) timeout.toMillis());
            socket.setTcpNoDelay(true);
            // A read larger than this buffer goes around it, so only headers and small segments are copied twice.
            this.in = new DataInputStream(new BufferedInputStream(socket.getInputStream()));
        } catch (IOException e) {
            socket.close();
            throw e;
        }
    }

    /** Returns the reply's body, which must be read to its end before the next request. */
    DataInputStream send(ShuffleRequest request) throws IOException {
        // Apache's service hangs up after each reply unless it is asked not to.
        String target = request.target() + "&keepAlive=true";
        String urlHash = secret.urlHash(address.getPort(), target);
        StringBuilder head = new StringBuilder("GET " + target + " HTTP/1.1\r\n");
        Map<String, String> headers = new TreeMap<>(ShuffleProtocol.VERSION_HEADERS);
        headers.put("Host", Addresses.format(address));
        headers.put(ShuffleProtocol.URL_HASH_HEADER, urlHash);
        for (Map.Entry<String, String> header : headers.entrySet()) {
            head.append(header.getKey()).append(": ").append(header.getValue()).append("\r\n");
        }
        socket.getOutputStream().write(head.append("\r\n").toString().getBytes(UTF_8));
        checkReply(readHead(), urlHash);
        return in;
    }

    boolean isKeptAlive() {
        return isKeptAlive;
    }

    @Override
    public void close() throws IOException {
        socket.close();
    }

    private void checkReply(List<String> head, String urlHash) throws IOException {
        String status = head.get(0).substring(head.get(0).indexOf(' ') + 1);
        if (!status.startsWith("200")) {
            throw new ClusterException(ErrorCode.FAILED, "it answered " + status);
        }
        Map<String, String> headers = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        for (String line : head) {
            int colon = line.indexOf(':');
            if (colon > 0) {
                headers.put(line.substring(0, colon), line.substring(colon + 1).strip());
            }
        }
        if (!secret.replyHash(urlHash).equals(headers.get(ShuffleProtocol.REPLY_HASH_HEADER))) {
            throw new ClusterException(ErrorCode.INVALID_TOKEN, "it does not know the job's secret");
        }
        isKeptAlive = !"close".equalsIgnoreCase(headers.get("Connection"));
    }

    private List<String> readHead() throws IOException {
        List<String> lines = new ArrayList<>();
        StringBuilder line = new StringBuilder();
        for (int count = 0; count < LONGEST_HEAD_BYTES; count++) {
            int next = in.readUnsignedByte();
            if (next != '\n') {
                line.append((char) next);
            } else if (line.length() <= 1 && !lines.isEmpty()) {
                return lines;
            } else {
                lines.add(line.toString().strip());
                line.setLength(0);
            }
        }
        throw new ClusterException(ErrorCode.FAILED, "its reply is not HTTP");
    }
}
