package org.minihadoop.dfs.namenode.service;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Function;
import org.minihadoop.common.error.BadInputException;
import org.minihadoop.common.security.Token;
import org.minihadoop.dfs.namenode.access.Requester;
import org.minihadoop.dfs.namenode.blocks.Flaw;
import org.minihadoop.dfs.namenode.blocks.Replicas;
import org.minihadoop.dfs.namenode.namespace.FileContents;
import org.minihadoop.dfs.namenode.namespace.Inode;
import org.minihadoop.dfs.namenode.namespace.OpenBlock;
import org.minihadoop.dfs.namenode.namespace.StoredBlock;
import org.minihadoop.dfs.namenode.namespace.Tree;
import org.minihadoop.dfs.namenode.nodes.DataNodes;
import org.minihadoop.dfs.namenode.nodes.Node;
import org.minihadoop.dfs.namenode.operations.Pipeline;
import org.minihadoop.dfs.namenode.state.BlockKeeping;
import org.minihadoop.dfs.protocol.Block;
import org.minihadoop.dfs.protocol.LocatedBlock;
import org.minihadoop.dfs.protocol.LocatedBlocks;
import org.minihadoop.dfs.transfer.BlockTokens;

/** Tells clients where blocks are, and gives them the tokens that DataNodes ask for. Any thread may use it. */
public final class BlockLocator {
    /** Some of a file's bytes. */
    public record Range(long offset, long length) {
        public static final Range ALL = new Range(0, Long.MAX_VALUE);

        public Range {
            if (offset < 0 || length < 0) {
                throw new BadInputException("A range of a file cannot have a negative offset or length.");
            }
        }
    }

    private final String poolId;
    private final DataNodes nodes;
    private final Replicas replicas;
    private final BlockTokens tokens;

    public BlockLocator(String poolId, BlockKeeping blocks, BlockTokens tokens) {
        this.poolId = poolId;
        this.nodes = blocks.nodes();
        this.replicas = blocks.replicas();
        this.tokens = tokens;
    }

    /** Gives tokens only if asked, in which case the caller has checked that the requester may read the file. */
    LocatedBlocks locate(Tree tree, Inode inode, Range range, Requester requester, boolean withTokens) {
        FileContents file = inode.file();
        Function<StoredBlock, LocatedBlock> locate = block -> forReading(block, file, requester, withTokens);
        List<LocatedBlock> blocks = new ArrayList<>();
        for (int index = tree.blockIndexAt(inode, range.offset()); index < file.blockCount(); index++) {
            StoredBlock block = tree.blockAt(inode, index);
            blocks.add(locate.apply(block));
            if (block.end() - range.offset() >= range.length()) {
                break;
            }
        }
        Optional<LocatedBlock> last = tree.lastBlock(inode).map(block -> {
            boolean isListed =
                    !blocks.isEmpty() && blocks.get(blocks.size() - 1).block().id() == block.id();
            return isListed ? blocks.get(blocks.size() - 1) : locate.apply(block);
        });
        Optional<OpenBlock> growing = file.openBlock().filter(open -> !open.isTruncated());
        return new LocatedBlocks(
                growing.map(OpenBlock::offset).orElse(file.length()),
                blocks,
                file.lease().isPresent(),
                last,
                last.isPresent() && growing.isEmpty());
    }

    LocatedBlock forWriting(Pipeline pipeline, Requester requester) {
        Token token = tokens.issue(requester.user().name(), pipeline.block().id(), BlockTokens.Right.WRITE);
        return located(pipeline.block(), pipeline.nodes(), false, token);
    }

    /** With no good replica the corrupt ones are offered: a reader checks what it reads, and may need only a sound part. */
    private LocatedBlock forReading(StoredBlock block, FileContents file, Requester requester, boolean withToken) {
        List<Node> holders = block.isOpen()
                ? nodes.live(file.openBlock().orElseThrow().pipeline())
                : replicas.good().holders(block.id());
        boolean hasGood = !holders.isEmpty();
        if (!hasGood) {
            replicas.flawed(block.id()).forEach((node, flaw) -> {
                if (flaw == Flaw.CORRUPT) {
                    holders.add(node);
                }
            });
        }
        Collections.shuffle(holders, ThreadLocalRandom.current());
        holders.sort(Comparator.comparingInt(node -> distance(node, requester)));
        Token token =
                withToken ? tokens.issue(requester.user().name(), block.id(), BlockTokens.Right.READ) : Token.EMPTY;
        return located(block, holders, !hasGood && !holders.isEmpty(), token);
    }

    private LocatedBlock located(StoredBlock block, List<Node> holders, boolean isCorrupt, Token token) {
        return new LocatedBlock(
                new Block(poolId, block.id(), block.stamp(), block.length()),
                block.position().offset(),
                holders.stream().map(Node::location).toList(),
                isCorrupt,
                token);
    }

    /** The reader's machine, then its rack, then the rest; but last of all the nodes that are silent or leaving. */
    private static int distance(Node node, Requester reader) {
        if (!node.isFresh() || !node.isInService()) {
            return node.isFresh() ? 3 : 4;
        }
        if (node.id().ipAddress().equals(reader.ipAddress())) {
            return 0;
        }
        return reader.rack().filter(node.rack()::equals).isPresent() ? 1 : 2;
    }
}
