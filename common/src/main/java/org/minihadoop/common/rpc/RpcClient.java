package org.minihadoop.common.rpc;

import com.google.protobuf.ByteString;
import com.google.protobuf.MessageLite;
import com.google.protobuf.Parser;
import java.io.EOFException;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.net.SocketTimeoutException;
import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import org.minihadoop.common.error.ClusterException;
import org.minihadoop.common.error.ErrorCode;
import org.minihadoop.common.security.Login;
import org.slf4j.LoggerFactory;

/**
 * Makes blocking calls to one daemon, from any number of threads. Each call in progress has a connection to itself, so
 * no thread stands between a caller and its socket, and a long poll holds up nobody.
 *
 * <p>A call whose connection breaks is sent again under the same {@link CallId}: a method must be idempotent, or its
 * server must remember that id. A wait of seconds is logged, and a daemon that stays away is {@link ErrorCode#UNREACHABLE}.
 */
public final class RpcClient implements AutoCloseable {
    private static final long FIRST_PAUSE_MILLIS = 20;
    private static final long LONGEST_PAUSE_MILLIS = 500;

    /** About two seconds into a wait, by when an ordinary restart is over. */
    private static final int RETRIES_BEFORE_NOTICE = 14;

    record Call<R>(int id, String method, MessageLite argument, Parser<R> resultParser) {}

    private final RpcEndpoint endpoint;
    private final Login login;
    private final ByteString clientId = newClientId();
    private final AtomicInteger nextCallId = new AtomicInteger();
    private final CountDownLatch closed = new CountDownLatch(1);
    private final Set<ClientConnection> connections = new HashSet<>();
    private final Deque<ClientConnection> idle = new ArrayDeque<>();
    private final AtomicBoolean isAbsenceTold = new AtomicBoolean();
    private volatile boolean hasAnswered;

    /** Connects at the first call. */
    public RpcClient(RpcEndpoint endpoint, Login login) {
        this.endpoint = endpoint;
        this.login = login;
    }

    public RpcEndpoint endpoint() {
        return endpoint;
    }

    public <R extends MessageLite> R call(String method, MessageLite argument, Parser<R> resultParser)
            throws IOException {
        Call<R> call = new Call<>(nextCallId.getAndIncrement() & Integer.MAX_VALUE, method, argument, resultParser);
        long firstFailureNanos = 0;
        for (int retries = 0; ; retries++) {
            try {
                return attempt(call, retries);
            } catch (ClusterException answer) {
                throw answer;
            } catch (IOException broken) {
                // The idle connections went the same way, most likely.
                closeIdleConnections();
                if (retries == 0) {
                    firstFailureNanos = System.nanoTime();
                }
                boolean outOfPatience = retries > 0
                        && System.nanoTime() - firstFailureNanos
                                >= endpoint.patience().toNanos();
                if (!hasAnswered || outOfPatience || broken instanceof SocketTimeoutException) {
                    throw unreachable(broken);
                }
                if (retries == RETRIES_BEFORE_NOTICE && isAbsenceTold.compareAndSet(false, true)) {
                    LoggerFactory.getLogger(RpcClient.class)
                            .warn(
                                    "{} Waiting up to {} s for it to come back.",
                                    unreachable(broken).getMessage(),
                                    endpoint.patience().toSeconds());
                }
                pause(Math.min(retries * FIRST_PAUSE_MILLIS, LONGEST_PAUSE_MILLIS));
            }
        }
    }

    /** Calls in progress fail as unreachable, which is how a thread in a long poll is stopped. */
    @Override
    public synchronized void close() {
        closed.countDown();
        connections.forEach(ClientConnection::close);
        connections.clear();
        idle.clear();
    }

    private <R extends MessageLite> R attempt(Call<R> call, int retries) throws IOException {
        ClientConnection connection = borrow();
        try {
            return connection.call(call, retries);
        } finally {
            giveBack(connection);
        }
    }

    private synchronized ClientConnection borrow() throws ClusterException {
        if (closed.getCount() == 0) {
            throw new ClusterException(ErrorCode.UNREACHABLE, "The client of " + endpoint + " has been closed.");
        }
        ClientConnection connection = idle.pollFirst();
        if (connection == null) {
            connection = new ClientConnection(endpoint, login, clientId);
            connections.add(connection);
        }
        return connection;
    }

    private synchronized void giveBack(ClientConnection connection) {
        if (connection.isReusable() && connections.contains(connection)) {
            hasAnswered = true;
            isAbsenceTold.set(false);
            idle.addFirst(connection);
        } else {
            discard(connection);
        }
    }

    private synchronized void closeIdleConnections() {
        while (!idle.isEmpty()) {
            discard(idle.removeFirst());
        }
    }

    private void discard(ClientConnection connection) {
        connection.close();
        connections.remove(connection);
    }

    @SuppressWarnings("ReturnValueIgnored") // If the client was closed meanwhile, the next attempt says so.
    private void pause(long millis) throws InterruptedIOException {
        try {
            closed.await(millis, TimeUnit.MILLISECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("Interrupted while waiting for " + endpoint);
        }
    }

    private ClusterException unreachable(IOException broken) {
        String cause = broken instanceof EOFException ? "it closed the connection" : broken.getMessage();
        return new ClusterException(
                ErrorCode.UNREACHABLE,
                "Cannot reach " + endpoint + ": " + cause + ". See whether it runs with 'scripts/cluster status'; "
                        + "'scripts/cluster start' starts a cluster.",
                broken);
    }

    /** It need only differ from other clients' ids, and {@code SecureRandom} would slow every command's start. */
    private static ByteString newClientId() {
        return ByteString.copyFrom(ByteBuffer.allocate(Ipc.CLIENT_ID_BYTES)
                .putLong(ThreadLocalRandom.current().nextLong())
                .putLong(System.nanoTime())
                .array());
    }
}
