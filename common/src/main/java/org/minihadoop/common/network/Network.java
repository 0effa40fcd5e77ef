package org.minihadoop.common.network;

import io.netty.bootstrap.Bootstrap;
import io.netty.bootstrap.ServerBootstrap;
import io.netty.channel.ChannelFuture;
import io.netty.channel.ChannelInitializer;
import io.netty.channel.ChannelOption;
import io.netty.channel.EventLoop;
import io.netty.channel.EventLoopGroup;
import io.netty.channel.MultiThreadIoEventLoopGroup;
import io.netty.channel.nio.NioIoHandler;
import io.netty.channel.socket.SocketChannel;
import io.netty.channel.socket.nio.NioServerSocketChannel;
import io.netty.channel.socket.nio.NioSocketChannel;
import io.netty.util.concurrent.DefaultThreadFactory;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.minihadoop.common.daemon.Threads;
import org.minihadoop.common.rpc.ListenAddress;
import org.minihadoop.common.rpc.RpcPort;
import org.minihadoop.common.rpc.RpcService;
import org.minihadoop.common.security.CallerCheck;

/** One daemon's event loops. Closing it closes every port and connection on them. */
public final class Network implements AutoCloseable {
    private static final int BACKLOG = 1024;
    private static final int CALLER_CHECK_THREADS = 2;

    private final EventLoopGroup loops;
    private final ExecutorService callerChecks;

    /** As many event loops as there are cores. */
    public Network(String name) {
        this(name, Runtime.getRuntime().availableProcessors());
    }

    public Network(String name, int eventLoops) {
        this.loops = new MultiThreadIoEventLoopGroup(
                eventLoops, new DefaultThreadFactory(name + "-network", true), NioIoHandler.newFactory());
        this.callerChecks = Threads.pool(name + "-caller-check", CALLER_CHECK_THREADS);
    }

    /** Listens, calls {@code setUp} with each new connection, and returns the address that was bound. */
    public InetSocketAddress listen(ListenAddress where, Consumer<SocketChannel> setUp) throws IOException {
        ChannelFuture bound = new ServerBootstrap()
                .group(loops)
                .channelFactory(NioServerSocketChannel::new)
                .option(ChannelOption.SO_REUSEADDR, true)
                .option(ChannelOption.SO_BACKLOG, BACKLOG)
                .childHandler(initializer(setUp))
                .bind(where.address())
                .awaitUninterruptibly();
        if (!bound.isSuccess()) {
            throw where.unavailable(bound.cause());
        }
        int port = ((InetSocketAddress) bound.channel().localAddress()).getPort();
        return new InetSocketAddress(where.address().getAddress(), port);
    }

    /** Listens for RPC, and returns the address that was bound. */
    public InetSocketAddress serve(ListenAddress where, CallerCheck callerCheck, List<RpcService> services)
            throws IOException {
        RpcPort port = new RpcPort(where.address(), callerCheck, services, callerChecks);
        return listen(
                where,
                channel -> channel.pipeline()
                        .addLast(new RpcConnection(port.accept(channel.localAddress(), channel.remoteAddress()))));
    }

    /** Opens a connection on a given loop, so that it can share state with another connection there. */
    public static ChannelFuture connect(EventLoop loop, InetSocketAddress address, Consumer<SocketChannel> setUp) {
        return new Bootstrap()
                .group(loop)
                .channelFactory(NioSocketChannel::new)
                .handler(initializer(setUp))
                .connect(address);
    }

    public EventLoop nextLoop() {
        return loops.next();
    }

    /** Where {@link CallerCheck#admitByName} may wait. */
    public Executor callerChecks() {
        return callerChecks;
    }

    @Override
    public void close() {
        loops.shutdownGracefully(0, 0, TimeUnit.SECONDS).awaitUninterruptibly();
        Threads.stop(callerChecks);
    }

    private static ChannelInitializer<SocketChannel> initializer(Consumer<SocketChannel> setUp) {
        return new ChannelInitializer<>() {
            @Override
            protected void initChannel(SocketChannel channel) {
                setUp.accept(channel);
            }
        };
    }
}
