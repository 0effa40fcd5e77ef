package org.minihadoop.dfs.namenode.state;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.LongStream;
import org.minihadoop.common.daemon.Clock;
import org.minihadoop.common.error.ClusterException;
import org.minihadoop.common.error.ErrorCode;
import org.minihadoop.dfs.namenode.namespace.Counter;
import org.minihadoop.dfs.namenode.namespace.Tree;
import org.minihadoop.dfs.namenode.operations.Decision;
import org.minihadoop.dfs.protocol.FsPath;
import org.minihadoop.dfs.protocol.SafeModeAction;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * While it is on, nothing changes and no replica is copied or removed. It is on from a start until enough blocks are
 * reported, and when an administrator says so. Any thread may ask whether it is.
 */
public final class SafeMode {
    private static final Logger LOG = LoggerFactory.getLogger(SafeMode.class);
    private static final int FILES_NAMED = 5;

    private enum State {
        OFF,
        AWAITING_BLOCKS,
        MANUAL
    }

    private final Tree tree;
    private final BlockKeeping blocks;
    private final Clock clock;
    private final Duration grace;
    private final long totalBlocks;
    private final long neededBlocks;
    private volatile State state = State.AWAITING_BLOCKS;
    private volatile boolean expectsMoreNodes = true;
    private long lastProgressNanos;
    private boolean hasExplained;

    SafeMode(StateConfig config, Tree tree, BlockKeeping blocks, Clock clock) {
        this.tree = tree;
        this.blocks = blocks;
        this.clock = clock;
        this.grace = config.startupGrace();
        this.totalBlocks = tree.counter(Counter.SEALED_BLOCKS);
        this.neededBlocks = (long) Math.ceil(totalBlocks * config.safeFraction());
        this.lastProgressNanos = clock.nanos();
        become(neededBlocks == 0 ? State.OFF : State.AWAITING_BLOCKS);
    }

    public boolean isOn() {
        return state != State.OFF;
    }

    /** Whether the start is so recent that a node which is absent is probably on its way. */
    public boolean expectsMoreNodes() {
        return expectsMoreNodes;
    }

    /** Returns whether it is on afterwards. */
    public boolean act(SafeModeAction action) {
        if (action == SafeModeAction.ENTER) {
            become(State.MANUAL);
        } else if (action != SafeModeAction.GET) {
            expectsMoreNodes &= state != State.AWAITING_BLOCKS;
            become(State.OFF);
        }
        return isOn();
    }

    /** Parks a call while safe mode is about to end, since clients do not retry, and refuses it otherwise. */
    public <T> Decision<T> holdOrRefuse() throws ClusterException {
        if (state == State.AWAITING_BLOCKS && !isStuck()) {
            return Decision.notYet();
        }
        throw new ClusterException(ErrorCode.SAFE_MODE, explanation());
    }

    /** Until all nodes have had time to report, every block would seem short of replicas. */
    public boolean knowsEnoughToHeal() {
        return !expectsMoreNodes || totalBlocks == 0;
    }

    void onInventory() {
        lastProgressNanos = clock.nanos();
        review();
    }

    void review() {
        if (expectsMoreNodes && clock.nanos() - lastProgressNanos > grace.toNanos()) {
            expectsMoreNodes = false;
        }
        if (state == State.AWAITING_BLOCKS && reportedBlocks() >= neededBlocks) {
            LOG.info("Safe mode is over: {} of {} blocks are reported.", reportedBlocks(), totalBlocks);
            become(State.OFF);
        } else if (state == State.AWAITING_BLOCKS && isStuck() && !hasExplained) {
            LOG.warn(explanation());
            hasExplained = true;
        }
    }

    private void become(State next) {
        state = next;
        blocks.replicas().removals().setPaused(next != State.OFF);
    }

    private boolean isStuck() {
        return !expectsMoreNodes && !blocks.healer().isExamining();
    }

    private long reportedBlocks() {
        return blocks.replicas().good().blockCount();
    }

    private String explanation() {
        if (state == State.MANUAL) {
            return "Name node is in safe mode. It was turned on by hand: 'hdfs dfsadmin -safemode leave' turns it off.";
        }
        List<String> files = LongStream.of(blocks.healer().missing().first(1000))
                .mapToObj(blockId -> tree.block(blockId)
                        .flatMap(block -> tree.pathOf(block.position().fileId())))
                .flatMap(Optional::stream)
                .map(FsPath::toString)
                .distinct()
                .limit(FILES_NAMED + 1)
                .toList();
        return "Name node is in safe mode. " + blocks.nodes().live().size() + " live DataNodes have reported "
                + reportedBlocks()
                + " of " + totalBlocks + " blocks, and " + neededBlocks + " are needed. Blocks are missing from "
                + String.join(", ", files.subList(0, Math.min(files.size(), FILES_NAMED)))
                + (files.size() > FILES_NAMED ? " and other files" : "")
                + ". Start the DataNodes that hold them or, if those are lost, run 'hdfs dfsadmin -safemode leave' and delete the files.";
    }
}
