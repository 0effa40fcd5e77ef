package org.minihadoop.dfs.datanode.membership;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.TimeUnit;
import org.minihadoop.common.daemon.Futures;
import org.minihadoop.common.daemon.Threads;
import org.minihadoop.dfs.heartbeat.DataNodeCommand;
import org.minihadoop.dfs.heartbeat.NameNodeLink;
import org.minihadoop.dfs.heartbeat.ReplicaEvent;

/**
 * One registration with the NameNode. Heartbeats, reports, commands and removals each have a thread, so that none
 * waits for another, and the first to fail ends them all.
 */
final class Session {
    @FunctionalInterface
    private interface Duty {
        void perform() throws IOException, InterruptedException;
    }

    private final NameNodeLink link;
    private final NameNodeLink.Session calls;
    private final LocalNode node;
    private final MembershipConfig config;
    private final CompletableFuture<Void> failure = new CompletableFuture<>();
    private final CountDownLatch ended = new CountDownLatch(1);
    private final ExecutorService removals = Threads.pool("datanode-removals", 1);

    Session(NameNodeLink link, NameNodeLink.Session calls, LocalNode node, MembershipConfig config) {
        this.link = link;
        this.calls = calls;
        this.node = node;
        this.config = config;
    }

    /** Runs until a call fails, as it does when the link is closed, and throws that failure once all is at rest. */
    void run(Runnable onInventoryAccepted) throws IOException {
        node.outbox().open();
        Thread heartbeats = Threads.start("datanode-heartbeat", () -> perform(this::beat));
        Thread commands = Threads.start("datanode-commands", () -> perform(this::takeCommands));
        perform(() -> report(onInventoryAccepted));
        Threads.join(heartbeats);
        Threads.join(commands);
        Threads.stop(removals);
        Futures.await(failure);
    }

    private void beat() throws IOException, InterruptedException {
        while (!ended.await(config.heartbeatInterval().toNanos(), TimeUnit.NANOSECONDS)) {
            node.volumes().checkReachable();
            calls.heartbeat(node.usage());
        }
    }

    private void takeCommands() throws IOException {
        while (isLive()) {
            for (DataNodeCommand command : calls.awaitCommands()) {
                if (Commands.isRemoval(command)) {
                    removals.execute(() -> perform(() -> obey(command)));
                } else {
                    obey(command);
                }
            }
        }
    }

    /** What a past session ordered is dropped: the NameNode decides afresh from the next inventory. */
    private void obey(DataNodeCommand command) {
        if (isLive()) {
            node.commands().obey(command, calls.admission().blockPoolId());
        }
    }

    private void report(Runnable onInventoryAccepted) throws IOException, InterruptedException {
        while (isLive()) {
            calls.inventory(node.replicas().inventory());
            node.replicas().announceCorruptAgain();
            onInventoryAccepted.run();
            reportEventsFor(config.inventoryInterval());
        }
    }

    /** Ends only when no event waits, since one from before the next inventory must not follow it. */
    private void reportEventsFor(Duration period) throws IOException, InterruptedException {
        long deadline = System.nanoTime() + period.toNanos();
        while (isLive()) {
            List<ReplicaEvent> events = node.outbox().take(Duration.ofNanos(deadline - System.nanoTime()));
            if (!events.isEmpty()) {
                calls.report(events, node.usage());
            } else if (System.nanoTime() - deadline >= 0) {
                return;
            }
        }
    }

    private void perform(Duty duty) {
        try {
            duty.perform();
        } catch (IOException | InterruptedException | RuntimeException | Error e) {
            if (failure.completeExceptionally(e)) {
                ended.countDown();
                link.close();
                node.outbox().close();
            }
        }
    }

    private boolean isLive() {
        return ended.getCount() > 0;
    }
}
