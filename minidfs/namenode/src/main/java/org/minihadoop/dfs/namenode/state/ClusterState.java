package org.minihadoop.dfs.namenode.state;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.minihadoop.common.daemon.Clock;
import org.minihadoop.dfs.heartbeat.InventoryPage;
import org.minihadoop.dfs.heartbeat.ReplicaEvent;
import org.minihadoop.dfs.namenode.leases.Leases;
import org.minihadoop.dfs.namenode.leases.Recoveries;
import org.minihadoop.dfs.namenode.namespace.Edit;
import org.minihadoop.dfs.namenode.namespace.FileContents;
import org.minihadoop.dfs.namenode.namespace.Tree;
import org.minihadoop.dfs.namenode.namespace.TreeEditor;
import org.minihadoop.dfs.namenode.nodes.Node;
import org.minihadoop.dfs.namenode.operations.Attribution;
import org.minihadoop.dfs.namenode.operations.BlockWriting;
import org.minihadoop.dfs.namenode.operations.Creation;
import org.minihadoop.dfs.namenode.operations.Deletion;
import org.minihadoop.dfs.namenode.operations.Limits;
import org.minihadoop.dfs.namenode.operations.Pipelines;
import org.minihadoop.dfs.namenode.operations.Purger;
import org.minihadoop.dfs.namenode.operations.Renaming;
import org.minihadoop.dfs.namenode.operations.Resizing;
import org.minihadoop.dfs.namenode.operations.Takeover;
import org.minihadoop.dfs.namenode.operations.XAttrs;
import org.minihadoop.dfs.namenode.store.ChangingRows;

/** The namespace and the soft state, kept in step. It has no thread, lock or socket: one caller drives it. */
public final class ClusterState {
    /** A large delete waits for the DataNodes, rather than fill the heap with orders. */
    private static final long MAX_PENDING_REMOVALS = 100_000;

    private final Tree tree;
    private final TreeEditor editor;
    private final Clock clock;
    private final BlockKeeping blocks;
    private final SafeMode safeMode;
    private final Leases leases;
    private final Recoveries recoveries;
    private final Purger purger;
    private final Operations operations;
    private boolean recoveriesHaveNews;

    public ClusterState(StateConfig config, ChangingRows rows, Surroundings surroundings) {
        this.tree = new Tree(rows);
        this.editor = new TreeEditor(rows);
        this.clock = surroundings.clock();
        this.blocks = new BlockKeeping(config, tree, surroundings);
        this.safeMode = new SafeMode(config, tree, blocks, clock);
        this.leases = new Leases(config.leaseLimits(), clock);
        this.recoveries =
                new Recoveries(tree, leases, blocks.nodes(), blocks.replicas().open(), surroundings.commands(), clock);
        this.purger = new Purger(tree);
        Limits limits = config.limits();
        Takeover takeover = new Takeover(tree, leases, recoveries);
        Pipelines pipelines = new Pipelines(
                tree, blocks.nodes(), blocks.placement(), blocks.replicas().removals(), safeMode::expectsMoreNodes);
        this.operations = new Operations(
                new Creation(tree, limits, takeover, clock),
                new Deletion(tree, clock),
                new Renaming(tree, limits, clock),
                new Attribution(tree, limits),
                new XAttrs(tree, limits),
                new Resizing(tree, limits, takeover, blocks.replicas().good(), clock),
                takeover,
                new BlockWriting(tree, limits, pipelines, blocks.replicas().open(), clock),
                pipelines);
        tree.openFileIds().forEach(id -> leases.track(id, tree.get(id).file().lease()));
    }

    /** With the changes of the batch in hand. */
    public Tree tree() {
        return tree;
    }

    public Clock clock() {
        return clock;
    }

    public BlockKeeping blocks() {
        return blocks;
    }

    public SafeMode safeMode() {
        return safeMode;
    }

    public Leases leases() {
        return leases;
    }

    public Operations operations() {
        return operations;
    }

    /** Must be applied before any other. */
    public Edit firstEditOfRun() {
        return blocks.issuedIds().skipToClock(clock.millis());
    }

    /** Changes the namespace, and then the soft state to match. */
    public void apply(Edit edit) {
        edit.applyTo(editor);
        if (edit instanceof Edit.Create create && create.inode().contents() instanceof FileContents file) {
            onFile(create.inode().id(), file);
        } else if (edit instanceof Edit.SetFile set) {
            onFile(set.id(), set.contents());
        } else if (edit instanceof Edit.Delete delete) {
            leases.track(delete.id(), Optional.empty());
        } else if (edit instanceof Edit.Purge purge) {
            leases.track(purge.id(), Optional.empty());
        } else if (edit instanceof Edit.PutBlock put) {
            blocks.replicas().onBlockPut(put.block());
        } else if (edit instanceof Edit.DropBlock drop) {
            blocks.replicas().onBlockDropped(drop.blockId());
            recoveries.onBlockDropped(drop.blockId());
        } else if (edit instanceof Edit.SkipIds skip) {
            blocks.issuedIds().onSkipped(skip.blockIds());
        }
    }

    public void onInventory(Node node, InventoryPage page) {
        blocks.onInventory(node, page);
        safeMode.onInventory();
        recoveriesHaveNews = true;
    }

    public void onEvent(Node node, ReplicaEvent event) {
        blocks.onEvent(node, event);
        recoveries.onEvent(node, event);
        recoveriesHaveNews = true;
    }

    /** Acts on deadlines. {@code journal} must apply the edits that it is given before it returns. */
    public void onTick(Consumer<List<Edit>> journal) {
        blocks.reviewNodes();
        safeMode.review();
        if (!safeMode.isOn()) {
            recoveries.takeOverExpired(journal);
            blocks.finishDecommissioning(this::isInPipeline);
        }
        recoveriesHaveNews = true;
    }

    /** Does a bounded share of the work that no client waits on, once a batch. Returns whether there is more. */
    public boolean doChores(Consumer<List<Edit>> journal) {
        journal.accept(blocks.issuedIds().skipUnknown());
        if (recoveriesHaveNews && !safeMode.isOn()) {
            recoveriesHaveNews = false;
            recoveries.step(safeMode.expectsMoreNodes(), journal);
        }
        if (mayPurge()) {
            journal.accept(purger.step());
        }
        return safeMode.knowsEnoughToHeal() && blocks.healer().step(!safeMode.isOn());
    }

    /** Returns whether the batch has left chores to do. */
    public boolean onCommitted() {
        blocks.replicas().onCommitted();
        purger.onCommitted();
        if (!safeMode.knowsEnoughToHeal()) {
            // The healer starts with a scan of every block, which is much quicker than looking these up one by one.
            blocks.replicas().changed().clear();
        }
        return mayPurge()
                || (recoveriesHaveNews && !safeMode.isOn())
                || (safeMode.knowsEnoughToHeal() && blocks.healer().isExamining());
    }

    private boolean mayPurge() {
        return purger.hasWork()
                && !safeMode.isOn()
                && blocks.replicas().removals().count() < MAX_PENDING_REMOVALS;
    }

    private void onFile(long id, FileContents file) {
        leases.track(id, file.lease());
        file.openBlock().ifPresent(open -> {
            blocks.replicas().open().expect(open.id(), blocks.nodes().live(open.pipeline()));
            recoveriesHaveNews |= recoveries.onOpenBlock(open);
        });
    }

    private boolean isInPipeline(Node node) {
        return leases.openFileIds().stream()
                .flatMap(id -> tree.get(id).file().openBlock().stream())
                .anyMatch(open -> open.pipeline().contains(node.id().uuid()));
    }
}
