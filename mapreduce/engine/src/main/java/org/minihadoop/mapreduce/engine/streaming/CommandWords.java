package org.minihadoop.mapreduce.engine.streaming;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.minihadoop.mapreduce.api.JobException;

/** Turns a command, as a user typed it, into the words of a process. As in Hadoop, no shell is involved. */
record CommandWords(Path workingDirectory, String searchPath) {
    private static final Pattern WORD = Pattern.compile("\"([^\"]*)\"?|'([^']*)'?|([^ \"']+)");
    private static final int LONGEST_FIRST_LINE = 256;

    /** Words end at spaces and at quotes, and a quoted one may hold either. */
    static List<String> split(String command) {
        List<String> words = new ArrayList<>();
        for (MatchResult match : WORD.matcher(command).results().toList()) {
            String word = match.group(match.group(1) != null ? 1 : match.group(2) != null ? 2 : 3);
            if (!word.isEmpty()) {
                words.add(word);
            }
        }
        JobException.require(!words.isEmpty(), "The command " + command + " names no program.");
        return words;
    }

    /** The words of a script's {@code #!} line; none if it has no such line. */
    static List<String> interpreterOf(Path script, String name) throws IOException {
        String head;
        try (InputStream in = Files.newInputStream(script)) {
            head = new String(in.readNBytes(LONGEST_FIRST_LINE), UTF_8).split("\n", 2)[0];
        }
        JobException.require(
                !head.startsWith("\uFEFF#!"),
                name + " has a byte order mark before its #! line, so it cannot be run. Save it as UTF-8 without one.");
        if (!head.startsWith("#!")) {
            return List.of();
        }
        JobException.require(
                !head.contains("\r"),
                "The #! line of " + name + " ends in CRLF, as Windows saves it, so its interpreter cannot be found. "
                        + "Save it with LF line ends, for example with: sed -i 's/\\r$//' " + name);
        return List.of(head.substring(2).strip().split("\\s+", 2));
    }

    List<String> of(String command) throws IOException {
        List<String> words = split(command);
        String name = words.get(0);
        Path program = find(name)
                .orElseThrow(() -> new JobException("There is no program " + name
                        + " among the job's files or on the node's PATH. Ship a script with -files, "
                        + "and give a pipeline to a shell, as in \"sh -c 'a | b'\"."));
        List<String> interpreter = Files.isReadable(program) ? interpreterOf(program, name) : List.of();
        requireInstalled(interpreter, name);
        words.set(0, program.toString());
        if (!Files.isExecutable(program)) {
            words.addAll(0, interpreter.isEmpty() ? List.of("/bin/sh") : interpreter);
        }
        return words;
    }

    private void requireInstalled(List<String> interpreter, String script) {
        boolean asksEnv = interpreter.size() == 2
                && interpreter.get(0).endsWith("/env")
                && interpreter.get(1).matches("[\\w.+]+");
        for (String needed : interpreter.subList(0, asksEnv ? 2 : Math.min(1, interpreter.size()))) {
            JobException.require(
                    find(needed).isPresent(),
                    "The interpreter " + needed + ", named in the #! line of " + script
                            + ", is not installed on this node. " + "Install it, or name one that is.");
        }
    }

    private Optional<Path> find(String name) {
        Stream<Path> installed = name.contains("/")
                ? Stream.empty()
                : Stream.of(searchPath.split(":"))
                        .map(directory -> workingDirectory.resolve(directory).resolve(name))
                        .filter(Files::isExecutable);
        return Stream.concat(Stream.of(workingDirectory.resolve(name)), installed)
                .filter(Files::isRegularFile)
                .findFirst();
    }
}
