package org.minihadoop.shell.yarn;

import java.io.IOException;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.minihadoop.common.error.BadInputException;
import org.minihadoop.shell.command.Arguments;
import org.minihadoop.shell.command.Output;
import org.minihadoop.shell.command.Syntax;
import org.minihadoop.yarn.client.YarnClient;
import org.minihadoop.yarn.protocol.NodeReport;
import org.minihadoop.yarn.protocol.NodeState;
import org.minihadoop.yarn.protocol.Resource;
import org.minihadoop.yarn.protocol.Utilization;

/** {@code yarn node}. */
final class NodeCommand implements ClientCommand {
    private static final String ROW = "%16s\t%15s\t%17s\t%28s";
    private static final String UTILIZATION = "Resource Utilization by Containers";

    @Override
    public Syntax syntax() {
        return Syntax.of("node", "List or describe the NodeManagers.")
                .flag("-list", "List the running ones, or those that the next two options pick.")
                .flag("-all", "In any state.")
                .option("-states", "STATES", "Comma-separated states.")
                .flag("-showDetails", "With each one's memory and cores.")
                .option("-status", "HOST:PORT", "Describe the node.");
    }

    @Override
    public List<String> actions() {
        return List.of("-list", "-status");
    }

    @Override
    public int run(String action, Arguments arguments, YarnClient yarn, Output out) throws IOException {
        if (action.equals("-list")) {
            list(yarn.nodes(states(arguments)), arguments.has("-showDetails"), out);
            return 0;
        }
        String id = arguments.value(action).orElseThrow();
        NodeReport node = yarn.nodes(EnumSet.allOf(NodeState.class)).stream()
                .filter(report -> report.id().toString().equals(id))
                .findAny()
                .orElseThrow(() ->
                        new BadInputException("There is no node " + id + ". 'yarn node -list -all' shows them all."));
        describe(node, out);
        return 0;
    }

    private static Set<NodeState> states(Arguments arguments) {
        if (arguments.has("-all")) {
            return EnumSet.allOf(NodeState.class);
        }
        return arguments.has("-states")
                ? ClientCommand.states(arguments, "-states", NodeState.class)
                : Set.of(NodeState.RUNNING);
    }

    private static void list(List<NodeReport> nodes, boolean showsDetails, Output out) {
        out.line("Total Nodes:" + nodes.size());
        out.line(Fields.row(ROW, "Node-Id", "Node-State", "Node-Http-Address", "Number-of-Running-Containers"));
        for (NodeReport node : nodes) {
            out.line(Fields.row(
                    ROW,
                    node.id(),
                    node.state(),
                    node.httpAddress(),
                    node.load().containers()));
            if (showsDetails) {
                new Fields("Detailed Node Information :")
                        .add("Configured Resources", amounts(node.load().capacity()))
                        .add("Allocated Resources", amounts(node.load().used()))
                        .add(UTILIZATION, utilization(node))
                        .print(out);
            }
        }
    }

    private static void describe(NodeReport node, Output out) {
        NodeReport.Load load = node.load();
        DateTimeFormatter time = DateTimeFormatter.ofPattern("E dd/MMM/yy hh:mm:ss:SSSzz", Locale.US)
                .withZone(ZoneId.systemDefault());
        new Fields("Node Report : ")
                .add("Node-Id", node.id())
                .add("Rack", node.rack())
                .add("Node-State", node.state())
                .add("Node-Http-Address", node.httpAddress())
                .add(
                        "Last-Health-Update",
                        time.format(Instant.ofEpochMilli(node.health().reportMillis())))
                .add("Health-Report", node.health().report())
                .add("Containers", load.containers())
                .add("Memory-Used", load.used().memoryMegabytes() + "MB")
                .add("Memory-Capacity", load.capacity().memoryMegabytes() + "MB")
                .add("CPU-Used", load.used().cores() + " vcores")
                .add("CPU-Capacity", load.capacity().cores() + " vcores")
                .add(UTILIZATION, utilization(node))
                .print(out);
        out.line("");
    }

    private static String amounts(Resource resources) {
        return "<memory:" + resources.memoryMegabytes() + ", vCores:" + resources.cores() + ">";
    }

    private static String utilization(NodeReport node) {
        Utilization utilization = node.load().utilization();
        return "PMem:" + utilization.memoryMegabytes() + " MB, VCores:" + utilization.cores();
    }
}
