package org.minihadoop.shell.yarn;

import java.io.IOException;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.minihadoop.shell.command.Arguments;
import org.minihadoop.shell.command.Command;
import org.minihadoop.shell.command.ExitCodes;
import org.minihadoop.shell.command.Output;
import org.minihadoop.shell.command.Session;
import org.minihadoop.shell.command.UsageException;
import org.minihadoop.yarn.client.YarnClient;

/** A command that does one of several things, chosen by an option, through a {@link YarnClient}. */
interface ClientCommand extends Command {
    int NOT_FOUND = 255;

    /** The options of which exactly one must be given. */
    List<String> actions();

    int run(String action, Arguments arguments, YarnClient yarn, Output out) throws IOException;

    @Override
    default Optional<ExitCodes> exitCodes() {
        return Optional.of(ExitCodes.ADMIN_COMMANDS);
    }

    @Override
    default int run(Arguments arguments, Session session) throws IOException {
        String action = chosenOf(actions(), arguments);
        try (YarnClient yarn = new YarnClient(session.loadSettings(), session.identity())) {
            return run(action, arguments, yarn, session.out());
        }
    }

    static String chosenOf(List<String> actions, Arguments arguments) {
        List<String> given = actions.stream().filter(arguments::has).toList();
        if (given.size() != 1) {
            throw new UsageException("Give one of " + String.join(", ", actions));
        }
        return given.get(0);
    }

    /** The items of an option's comma-separated lists. */
    static List<String> items(Arguments arguments, String option) {
        return arguments.values(option).stream()
                .flatMap(list -> Stream.of(list.split(",")))
                .map(String::strip)
                .filter(item -> !item.isEmpty())
                .toList();
    }

    /** The states that an option names, in any letter case. ALL stands for every one. */
    static <E extends Enum<E>> Set<E> states(Arguments arguments, String option, Class<E> type) {
        Set<E> states = EnumSet.noneOf(type);
        for (String name : items(arguments, option)) {
            List<E> named = EnumSet.allOf(type).stream()
                    .filter(state -> name.equalsIgnoreCase("ALL") || name.equalsIgnoreCase(state.name()))
                    .toList();
            if (named.isEmpty()) {
                throw new UsageException(name + " is not ALL or one of " + EnumSet.allOf(type));
            }
            states.addAll(named);
        }
        return states;
    }
}
