package org.minihadoop.dfs.datanode.transfer;

import io.netty.buffer.ByteBuf;
import io.netty.channel.ChannelFuture;
import io.netty.channel.EventLoop;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import org.minihadoop.common.error.ClusterException;
import org.minihadoop.common.error.ErrorCode;
import org.minihadoop.common.network.Network;

/** Connections to other DataNodes, kept for a moment after a block so that a run of small files shares them. */
final class LinkPool {
    // Short, because a peer that lost power says nothing, and the next block would pay for that.
    private static final Duration KEPT_FOR = Duration.ofSeconds(3);

    private record Route(EventLoop loop, InetSocketAddress address) {}

    private final Map<Route, Deque<Link>> idle = new ConcurrentHashMap<>();

    /** On the given loop, as are its answers. */
    void borrow(
            EventLoop loop,
            InetSocketAddress address,
            Consumer<Link> onConnected,
            Consumer<ClusterException> onFailure) {
        Link kept = idleOn(loop, address).pollFirst();
        if (kept != null) {
            onConnected.accept(kept);
            return;
        }
        ChannelFuture connecting = Network.connect(loop, address, Link::new);
        connecting.addListener(outcome -> {
            if (outcome.isSuccess()) {
                onConnected.accept(connecting.channel().pipeline().get(Link.class));
            } else {
                onFailure.accept(ClusterException.from(outcome.cause()));
            }
        });
    }

    void giveBack(Link link, InetSocketAddress address) {
        Deque<Link> links = idleOn(link.loop(), address);
        links.addFirst(link);
        link.handTo(
                new Link.Listener() {
                    @Override
                    public void onFrame(ByteBuf frame) throws ClusterException {
                        throw new ClusterException(ErrorCode.MALFORMED_REQUEST, "It spoke out of turn.");
                    }

                    @Override
                    public void onBroken(ClusterException cause) {
                        links.remove(link);
                        link.close();
                    }
                },
                KEPT_FOR);
        link.resume();
    }

    private Deque<Link> idleOn(EventLoop loop, InetSocketAddress address) {
        return idle.computeIfAbsent(new Route(loop, address), route -> new ArrayDeque<>());
    }
}
