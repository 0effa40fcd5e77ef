package org.minihadoop.shell.yarn;

import java.io.IOException;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import org.minihadoop.common.error.BadInputException;
import org.minihadoop.shell.command.Arguments;
import org.minihadoop.shell.command.Output;
import org.minihadoop.shell.command.Syntax;
import org.minihadoop.shell.command.Table;
import org.minihadoop.yarn.client.YarnClient;
import org.minihadoop.yarn.protocol.QueueReport;

/** {@code yarn queue}. */
final class QueueCommand implements ClientCommand {
    @Override
    public Syntax syntax() {
        return Syntax.of("queue", "List or describe the scheduler's queues.")
                .option("-list", "PARENT", "List the queues under this one, or every queue for 'all'.")
                .option("-status", "QUEUE", "Describe the queue.");
    }

    @Override
    public List<String> actions() {
        return List.of("-list", "-status");
    }

    @Override
    public int run(String action, Arguments arguments, YarnClient yarn, Output out) throws IOException {
        String name = arguments.value(action).orElseThrow();
        boolean isList = action.equals("-list");
        QueueReport queue = yarn.queue(isList && name.equalsIgnoreCase("all") ? "root" : name)
                .orElseThrow(() -> new BadInputException(
                        "There is no queue '" + name + "'. 'yarn queue -list all' shows them all."));
        if (isList) {
            Table table = new Table(3, 4, 5);
            table.row("Queue Name", "Queue Path", "State", "Capacity", "Current Capacity", "Maximum Capacity");
            addChildren(queue, table);
            table.print(out);
        } else {
            describe(queue, out);
        }
        return 0;
    }

    private static void addChildren(QueueReport parent, Table table) {
        for (QueueReport queue : parent.children().stream()
                .sorted(Comparator.comparing(QueueReport::path))
                .toList()) {
            QueueReport.Shares shares = queue.shares();
            table.row(
                    queue.name(),
                    queue.path(),
                    queue.state().name(),
                    percent(shares.capacity()),
                    percent(shares.currentCapacity()),
                    percent(shares.maximumCapacity()));
            addChildren(queue, table);
        }
    }

    private static void describe(QueueReport queue, Output out) {
        out.line("Queue Information : ");
        out.line("Queue Name : " + queue.name());
        new Fields("Queue Path : " + queue.path())
                .add("State", queue.state())
                .add("Capacity", percent(queue.shares().capacity()))
                .add("Current Capacity", percent(queue.shares().currentCapacity()))
                .add("Maximum Capacity", percent(queue.shares().maximumCapacity()))
                .add("Preemption", queue.isPreemptionDisabled() ? "disabled" : "enabled")
                .print(out);
    }

    private static String percent(float fraction) {
        return String.format(Locale.ROOT, "%.2f%%", fraction * 100);
    }
}
