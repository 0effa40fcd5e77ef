package org.minihadoop.shell.command;

import java.nio.channels.Channels;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * A command whose first word picks one of its members, as {@code hdfs} and {@code hdfs dfs} do. The members are made
 * only when one is wanted.
 */
public record CommandGroup(String name, String summary, ExitCodes codes, Supplier<List<Command>> members)
        implements Command {
    private static final List<String> HELP_WORDS = List.of("help", "-help", "--help");

    @Override
    public Syntax syntax() {
        return Syntax.of(name, summary).style(Syntax.Style.VERBATIM).operands("COMMAND [ARGUMENT...]", 0, Syntax.MANY);
    }

    @Override
    public Optional<ExitCodes> exitCodes() {
        return Optional.of(codes);
    }

    @Override
    public int run(Arguments arguments, Session session) {
        if (arguments.operands().isEmpty()) {
            Output toError = new Output(Channels.newChannel(session.console().err()));
            listMembers(session, toError);
            toError.flush();
            return codes.usage();
        }
        String word = arguments.operand(0);
        if (HELP_WORDS.contains(word) || word.equals("-usage")) {
            explain(arguments.operandsFrom(1), HELP_WORDS.contains(word), session);
            return 0;
        }
        return Dispatcher.run(member(word), arguments.operandsFrom(1), session, codes);
    }

    @Override
    public void printHelp(Session session) {
        listMembers(session, session.out());
    }

    private Command member(String word) {
        return find(word).orElseThrow(() -> {
            List<String> names =
                    members.get().stream().map(member -> member.syntax().name()).toList();
            String suggestion = Spelling.suggestion(word, names);
            return new UsageException(
                    word + ": Unknown command" + (suggestion.isEmpty() ? ". --help lists them all." : suggestion));
        });
    }

    private Optional<Command> find(String word) {
        for (Command member : members.get()) {
            if (member.syntax().name().equals(word)) {
                return Optional.of(member);
            }
        }
        return Optional.empty();
    }

    private void explain(List<String> topics, boolean inFull, Session session) {
        if (topics.isEmpty()) {
            printHelp(session);
        }
        for (String topic : topics) {
            Command member = find("-" + topic).orElseGet(() -> member(topic));
            Session within = session.within(member.syntax().name());
            if (inFull) {
                member.printHelp(within);
            } else {
                session.out().line(Dispatcher.usageLine(within, member.syntax()));
            }
        }
    }

    private void listMembers(Session session, Output out) {
        out.line(Dispatcher.usageLine(session, syntax()));
        out.line(summary + "\n");
        Table table = new Table();
        for (Command member : members.get()) {
            table.row("", member.syntax().name(), member.syntax().headline());
        }
        table.print(out);
        out.line("\n'" + String.join(" ", session.commandPath()) + " COMMAND --help' explains one of them.");
        if (!members.get().get(0).syntax().declares("-D")) {
            out.line(GenericOptions.HELP);
        }
    }
}
