package org.minihadoop.shell.hdfs;

import java.io.IOException;
import java.util.Optional;
import org.minihadoop.dfs.namenode.balancer.Balancer;
import org.minihadoop.shell.command.Arguments;
import org.minihadoop.shell.command.Command;
import org.minihadoop.shell.command.ExitCodes;
import org.minihadoop.shell.command.Output;
import org.minihadoop.shell.command.Session;
import org.minihadoop.shell.command.Sizes;
import org.minihadoop.shell.command.Syntax;
import org.minihadoop.shell.command.UsageException;

final class BalancerCommand implements Command {
    /** Hadoop's code for a balancer that has stopped making progress. */
    private static final int NO_PROGRESS = 253;

    @Override
    public Syntax syntax() {
        return Syntax.of("balancer", "Move replicas until the DataNodes are about equally full. Safe to interrupt.")
                .option("-threshold", "PERCENT", "How far a node's use may be from the cluster's; 10 unless given.");
    }

    @Override
    public Optional<ExitCodes> exitCodes() {
        return Optional.of(ExitCodes.ADMIN_COMMANDS);
    }

    @Override
    public int run(Arguments arguments, Session session) throws IOException {
        String threshold = arguments.value("-threshold").orElse("10");
        if (!threshold.matches("\\d+(\\.\\d+)?")) {
            throw new UsageException("-threshold must be a percentage, but is '" + threshold + "'");
        }
        Output out = session.out();
        boolean isBalanced =
                Balancer.run(session.loadSettings(), session.identity(), Double.parseDouble(threshold), round -> {
                    out.line("Moving " + Sizes.bytes(round.bytesMoving()) + " of " + Sizes.bytes(round.bytesLeft())
                            + " left to move");
                    out.flush();
                });
        out.line(isBalanced ? "The cluster is balanced. Exiting..." : "No block can be moved. Exiting...");
        return isBalanced ? 0 : NO_PROGRESS;
    }
}
