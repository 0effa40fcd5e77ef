package org.minihadoop.common.rpc;

import java.io.BufferedInputStream;
import java.io.Closeable;
import java.io.DataInputStream;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.minihadoop.common.daemon.Futures;
import org.minihadoop.common.daemon.Threads;
import org.minihadoop.common.error.ClusterException;
import org.minihadoop.common.security.CallerCheck;

/**
 * Serves RPC with a thread for each connection, one call at a time on each; its handlers may wait. It suits a
 * short-lived process with few callers, such as a job's master, which would spend longer starting Netty than serving.
 */
public final class ThreadedRpcServer implements Closeable {
    private static final int MAX_CONNECTIONS = 4096;

    private final ServerSocket listener;
    private final RpcPort port;
    private final Set<Socket> connections = ConcurrentHashMap.newKeySet();

    private ThreadedRpcServer(ServerSocket listener, RpcPort port) {
        this.listener = listener;
        this.port = port;
    }

    public static ThreadedRpcServer start(ListenAddress where, CallerCheck callerCheck, List<RpcService> services)
            throws IOException {
        ServerSocket listener;
        try {
            listener = new ServerSocket(
                    where.address().getPort(), MAX_CONNECTIONS, where.address().getAddress());
        } catch (IOException e) {
            throw where.unavailable(e);
        }
        ThreadedRpcServer server =
                new ThreadedRpcServer(listener, new RpcPort(where.address(), callerCheck, services, Runnable::run));
        Threads.start("rpc-listener", server::acceptConnections);
        return server;
    }

    public InetSocketAddress address() {
        return (InetSocketAddress) listener.getLocalSocketAddress();
    }

    /** Takes no more calls. A reply that is on its way is still delivered, if the process lives that long. */
    @Override
    public void close() throws IOException {
        listener.close();
        for (Socket connection : connections) {
            try {
                connection.shutdownInput();
            } catch (IOException e) {
                // It ended by itself meanwhile.
            }
        }
    }

    private void acceptConnections() {
        while (!listener.isClosed()) {
            try {
                Socket connection = listener.accept();
                connections.add(connection);
                if (connections.size() > MAX_CONNECTIONS || listener.isClosed()) {
                    connections.remove(connection);
                    connection.close();
                } else {
                    Threads.start("rpc-connection", () -> serve(connection));
                }
            } catch (IOException e) {
                // Either we are closing, or one caller gave up while it waited.
            }
        }
    }

    private void serve(Socket connection) {
        try (connection) {
            try {
                converse(connection);
            } catch (ClusterException refusal) {
                connection.getOutputStream().write(Reply.refusal(refusal).bytes());
            }
        } catch (IOException e) {
            // The caller has gone, which is how every connection ends.
        } finally {
            connections.remove(connection);
        }
    }

    private void converse(Socket connection) throws IOException {
        connection.setTcpNoDelay(true);
        connection.setSoTimeout((int) RpcSession.HANDSHAKE_TIMEOUT.toMillis());
        DataInputStream in = new DataInputStream(new BufferedInputStream(connection.getInputStream()));
        RpcSession session = port.accept((InetSocketAddress) connection.getLocalSocketAddress(), (InetSocketAddress)
                connection.getRemoteSocketAddress());
        byte[] preamble = new byte[Ipc.PREAMBLE_BYTES];
        in.readFully(preamble);
        session.receivePreamble(preamble);
        Reply reply;
        do {
            reply = Futures.await(session.receive(Frame.readFrom(in, session.frameLimit())));
            connection.getOutputStream().write(reply.bytes());
            if (session.isAuthenticated()) {
                connection.setSoTimeout(0);
            }
        } while (!reply.endsConnection());
    }
}
