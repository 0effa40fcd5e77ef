package org.minihadoop.shell.command;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** An old spelling that still works: another name for a command with some of its words filled in. */
public record Alias(String name, String replacement, Command target, List<String> leadingWords) implements Command {
    @Override
    public Syntax syntax() {
        return Syntax.of(name, "An old spelling of '" + replacement + "'.")
                .style(Syntax.Style.VERBATIM)
                .operands("[ARGUMENT...]", 0, Syntax.MANY);
    }

    @Override
    public Optional<ExitCodes> exitCodes() {
        return target.exitCodes();
    }

    @Override
    public int run(Arguments arguments, Session session) throws IOException {
        session.console().warn(session.speaker() + ": DEPRECATED: Please use '" + replacement + "' instead.");
        List<String> words = new ArrayList<>(leadingWords);
        words.addAll(arguments.operands());
        return target.run(target.syntax().parse(words), session);
    }
}
