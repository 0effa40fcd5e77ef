package org.minihadoop.dfs.namenode.service;

import static java.util.concurrent.CompletableFuture.completedFuture;
import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.minihadoop.common.error.ClusterException;
import org.minihadoop.common.settings.Settings;
import org.minihadoop.dfs.namenode.access.Lookup;
import org.minihadoop.dfs.namenode.access.Requester;
import org.minihadoop.dfs.namenode.access.SubtreeCheck;
import org.minihadoop.dfs.namenode.namespace.FileContents;
import org.minihadoop.dfs.namenode.namespace.Inode;
import org.minihadoop.dfs.namenode.namespace.Totals;
import org.minihadoop.dfs.namenode.namespace.Tree;
import org.minihadoop.dfs.namenode.operations.Decision;
import org.minihadoop.dfs.namenode.operations.XAttrs;
import org.minihadoop.dfs.namenode.state.SafeMode;
import org.minihadoop.dfs.protocol.ContentSummary;
import org.minihadoop.dfs.protocol.FileStatus;
import org.minihadoop.dfs.protocol.FsPath;
import org.minihadoop.dfs.protocol.ListingPage;
import org.minihadoop.dfs.protocol.LocatedBlocks;
import org.minihadoop.dfs.protocol.LocatedStatus;
import org.minihadoop.dfs.protocol.Mode;
import org.minihadoop.dfs.protocol.Quota;
import org.minihadoop.dfs.protocol.XAttr;

/** The calls that change nothing. Each sees one snapshot, and takes no lock. */
public final class Reads {
    /** Entries in a page of a listing; with locations, entries and blocks together. */
    private static final int PAGE_SIZE = 1000;

    private final Core core;
    private final BlockLocator locator;
    private final Duration accessTimePrecision;

    public Reads(Core core, BlockLocator locator, Settings settings) {
        this.core = core;
        this.locator = locator;
        this.accessTimePrecision =
                settings.duration("dfs.namenode.accesstime.precision", MILLISECONDS, Duration.ofHours(1));
    }

    public Optional<FileStatus> status(Requester requester, FsPath path) throws ClusterException {
        Lookup lookup = core.read(tree -> Lookup.toStat(tree, requester.user(), path));
        return lookup.exists() ? Optional.of(lookup.inode().status(path)) : Optional.empty();
    }

    public Optional<LocatedStatus> locatedStatus(Requester requester, FsPath path, boolean withTokens)
            throws ClusterException {
        return core.read(tree -> {
            Lookup lookup = Lookup.toStat(tree, requester.user(), path);
            if (withTokens) {
                lookup.require(Mode.READ);
            }
            return lookup.exists()
                    ? Optional.of(located(tree, lookup.inode(), path, requester, withTokens))
                    : Optional.empty();
        });
    }

    /** After the first page, {@code remaining} is only an upper bound: counting would take a scan. */
    public Optional<ListingPage> list(Requester requester, FsPath path, String afterName, boolean withBlocks)
            throws ClusterException {
        return core.read(tree -> {
            Lookup lookup = Lookup.of(tree, requester.user(), path);
            if (!lookup.exists()) {
                return Optional.empty();
            }
            Inode listed = lookup.inode();
            List<Inode> inodes = listed.isDirectory()
                    ? tree.children(
                            lookup.require(Mode.READ | Mode.EXECUTE).inode().id(), afterName, PAGE_SIZE + 1)
                    : List.of(listed);
            List<LocatedStatus> entries = new ArrayList<>(inodes.size());
            for (int room = PAGE_SIZE; room > 0 && entries.size() < inodes.size(); room--) {
                Inode inode = inodes.get(entries.size());
                FsPath entryPath = listed.isDirectory() ? path.child(inode.name()) : path;
                entries.add(
                        withBlocks
                                ? located(tree, inode, entryPath, requester, false)
                                : LocatedStatus.withoutBlocks(inode.status(entryPath)));
                room -= withBlocks && !inode.isDirectory() ? inode.file().blockCount() : 0;
            }
            boolean hasMore = entries.size() < inodes.size();
            return Optional.of(
                    new ListingPage(entries, hasMore ? listed.directory().childCount() - entries.size() : 0));
        });
    }

    /** Soon after a start, this waits for the DataNodes that hold the blocks: a reader would sleep for seconds. */
    public CompletableFuture<LocatedBlocks> blockLocations(Requester requester, FsPath path, BlockLocator.Range range)
            throws ClusterException {
        SafeMode safeMode = core.state().safeMode();
        LocatedBlocks located = core.read(tree -> locateForReading(tree, requester, path, range));
        if (isReadable(located) || !(safeMode.isOn() || safeMode.expectsMoreNodes())) {
            return completedFuture(located);
        }
        return core.writer().submit(waited -> {
            LocatedBlocks later = locateForReading(core.state().tree(), requester, path, range);
            if (!isReadable(later) && safeMode.isOn()) {
                return safeMode.holdOrRefuse();
            }
            return isReadable(later) || !safeMode.expectsMoreNodes() ? Decision.unchanged(later) : Decision.notYet();
        });
    }

    /** The totals are stored, so only the permission check of a user who is not a superuser visits the tree. */
    public CompletableFuture<ContentSummary> summary(Requester requester, FsPath path) throws ClusterException {
        Decision.Step<Tree, ContentSummary> summarize = tree -> {
            Lookup lookup = Lookup.of(tree, requester.user(), path);
            if (!requester.user().isSuperuser()) {
                SubtreeCheck.requireListable(tree, lookup);
            }
            Inode inode = lookup.inode();
            Totals totals = inode.contents().totals();
            return new ContentSummary(
                    totals.length(),
                    totals.files(),
                    totals.directories(),
                    totals.space(),
                    inode.isDirectory() ? inode.directory().quota() : Quota.NONE);
        };
        return requester.user().isSuperuser() ? completedFuture(core.read(summarize)) : core.walk(summarize);
    }

    public boolean isClosed(Requester requester, FsPath path) throws ClusterException {
        return file(requester, path).lease().isEmpty();
    }

    public long blockSize(Requester requester, FsPath path) throws ClusterException {
        return file(requester, path).blockSize();
    }

    /** {@code access} has the bits of {@link Mode#READ} and the others. */
    public void checkAccess(Requester requester, FsPath path, int access) throws ClusterException {
        core.read(tree -> Lookup.of(tree, requester.user(), path)
                .require(access & (Mode.READ | Mode.WRITE | Mode.EXECUTE))
                .inode());
    }

    /** No names means all. */
    public List<XAttr> xattrs(Requester requester, FsPath path, List<XAttr.Name> names) throws ClusterException {
        return core.read(tree -> XAttrs.get(tree, requester.user(), path, names));
    }

    private FileContents file(Requester requester, FsPath path) throws ClusterException {
        return core.read(tree -> Lookup.of(tree, requester.user(), path).file().file());
    }

    private LocatedStatus located(Tree tree, Inode inode, FsPath path, Requester requester, boolean withTokens) {
        return new LocatedStatus(
                inode.status(path),
                inode.isDirectory()
                        ? Optional.empty()
                        : Optional.of(locator.locate(tree, inode, BlockLocator.Range.ALL, requester, withTokens)));
    }

    private LocatedBlocks locateForReading(Tree tree, Requester requester, FsPath path, BlockLocator.Range range)
            throws ClusterException {
        Lookup lookup = Lookup.of(tree, requester.user(), path);
        Inode file = lookup.file();
        lookup.require(Mode.READ);
        LocatedBlocks located = locator.locate(tree, file, range, requester, true);
        long now = core.state().clock().millis();
        boolean isDue = !accessTimePrecision.isZero()
                && now - file.attributes().accessedMillis() > accessTimePrecision.toMillis();
        if (isDue && isReadable(located) && !core.state().safeMode().isOn()) {
            core.change(waited -> core.operations().attribution().noteRead(file, now));
        }
        return located;
    }

    private static boolean isReadable(LocatedBlocks located) {
        return Stream.concat(located.blocks().stream(), located.lastBlock().stream())
                .noneMatch(block -> block.replicas().isEmpty());
    }
}
