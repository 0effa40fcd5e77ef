package org.minihadoop.common.http;

import static java.util.concurrent.TimeUnit.SECONDS;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Semaphore;
import java.util.concurrent.SynchronousQueue;
import java.util.concurrent.ThreadPoolExecutor;
import org.minihadoop.common.daemon.Threads;
import org.minihadoop.common.network.Network;
import org.minihadoop.common.rpc.ListenAddress;
import org.minihadoop.common.security.CallerCheck;

/** The routes on one port, and the threads that run them. Close its {@link Network} first, so that they end at once. */
public final class HttpServer implements AutoCloseable {
    static final int LONGEST_REQUEST_LINE_BYTES = 64 * 1024;
    static final int LONGEST_HEADERS_BYTES = 32 * 1024;
    static final Duration LONGEST_IDLE = Duration.ofMinutes(1);
    static final Duration LONGEST_STALL = Duration.ofMinutes(10);

    private static final int MOST_CONNECTIONS = 4096;
    private static final int MOST_REQUESTS_AT_ONCE = 1024;

    private final List<Route> routes;
    private final ExecutorService handlers;
    private final Semaphore connections = new Semaphore(MOST_CONNECTIONS);

    public HttpServer(String name, List<Route> routes) {
        this.routes = List.copyOf(routes);
        this.handlers = new ThreadPoolExecutor(
                0,
                MOST_REQUESTS_AT_ONCE,
                LONGEST_IDLE.toSeconds(),
                SECONDS,
                new SynchronousQueue<>(),
                Threads.named(name));
    }

    /** Returns the address that was bound. */
    public InetSocketAddress listen(Network network, ListenAddress where, CallerCheck callerCheck) throws IOException {
        CallerCheck check = callerCheck.listeningOn(where.address());
        return network.listen(where, channel -> {
            if (connections.tryAcquire()) {
                channel.closeFuture().addListener(closed -> connections.release());
                HttpConnection.attach(
                        channel, new Router(routes, new HttpCallers(check, channel.remoteAddress())), handlers);
            } else {
                channel.close();
            }
        });
    }

    @Override
    public void close() {
        Threads.stop(handlers);
    }
}
