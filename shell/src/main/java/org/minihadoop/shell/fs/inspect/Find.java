package org.minihadoop.shell.fs.inspect;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.minihadoop.dfs.fs.Glob;
import org.minihadoop.shell.command.Arguments;
import org.minihadoop.shell.command.Output;
import org.minihadoop.shell.command.Syntax;
import org.minihadoop.shell.command.UsageException;
import org.minihadoop.shell.fs.operand.FileCommand;
import org.minihadoop.shell.fs.operand.FileRun;
import org.minihadoop.shell.fs.operand.Item;

public final class Find implements FileCommand {
    @Override
    public Syntax syntax() {
        String summary = """
                Walk trees, and try the terms on each path in turn until one is false.
                  -name GLOB, -iname GLOB   True if the last name matches; -iname ignores case.
                  -print, -print0           Print the path and a newline or a NUL. -print ends the terms if neither is given.
                  -a, -and                  May stand between terms.""";
        return Syntax.of("-find", summary).style(Syntax.Style.VERBATIM).operands("[PATH...] [TERM...]", 0, Syntax.MANY);
    }

    @Override
    public void run(Arguments arguments, FileRun run) throws IOException {
        List<String> paths = arguments.operands().stream()
                .takeWhile(word -> !word.startsWith("-"))
                .toList();
        List<Predicate<Item>> terms = terms(new ArrayDeque<>(arguments.operandsFrom(paths.size())), run.out());
        run.forTrees(paths.isEmpty() ? List.of(".") : paths, true, item -> {
            for (Predicate<Item> term : terms) {
                if (!term.test(item)) {
                    return;
                }
            }
        });
    }

    private static List<Predicate<Item>> terms(Deque<String> words, Output out) throws IOException {
        List<Predicate<Item>> terms = new ArrayList<>();
        boolean prints = false;
        while (!words.isEmpty()) {
            String word = words.pop();
            switch (word) {
                case "-a", "-and" -> {}
                case "-print", "-print0" -> {
                    terms.add(printing(word.equals("-print") ? "\n" : "\0", out));
                    prints = true;
                }
                case "-name", "-iname" -> {
                    if (words.isEmpty()) {
                        throw new UsageException(word + " needs a pattern");
                    }
                    UnaryOperator<String> fold = text -> word.equals("-iname") ? text.toLowerCase(Locale.ROOT) : text;
                    String pattern = fold.apply(words.pop());
                    terms.add(
                            item -> Glob.matches(pattern, fold.apply(item.path().name())));
                }
                default -> throw new IOException("Unexpected argument: " + word);
            }
        }
        if (!prints) {
            terms.add(printing("\n", out));
        }
        return terms;
    }

    private static Predicate<Item> printing(String ending, Output out) {
        return item -> {
            out.print(item.shown() + ending);
            return true;
        };
    }
}
