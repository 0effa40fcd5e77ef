package org.minihadoop.shell.command;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.minihadoop.common.logging.PlainText;

/** A process's three streams. {@code interactive} says that a person is watching standard error. */
public record Console(InputStream in, Output out, PrintStream err, boolean interactive) {
    public static Console system() {
        Output out = new Output(new FileOutputStream(FileDescriptor.out).getChannel());
        // Java cannot tell whether standard error is a terminal, so the scripts say.
        return new Console(
                new FileInputStream(FileDescriptor.in), out, System.err, Boolean.getBoolean("minihadoop.terminal"));
    }

    /** One line on standard error, after whatever has been printed so far. */
    public void warn(String line) {
        out.flush();
        err.println(PlainText.escape(line));
    }

    /** Asks until the answer is a yes or a no. The end of input is a no. */
    public boolean confirm(String question) throws IOException {
        out.flush();
        while (true) {
            err.print(PlainText.escape(question) + " (Y or N) ");
            err.flush();
            String answer = readLine().orElse("n").strip().toLowerCase(Locale.ROOT);
            if (List.of("y", "yes", "n", "no").contains(answer)) {
                return answer.startsWith("y");
            }
        }
    }

    /** Reads no further than the line's end, since the next question needs the next line. */
    private Optional<String> readLine() throws IOException {
        ByteArrayOutputStream line = new ByteArrayOutputStream();
        int next;
        while ((next = in.read()) >= 0 && next != '\n') {
            line.write(next);
        }
        return next < 0 && line.size() == 0 ? Optional.empty() : Optional.of(line.toString(UTF_8));
    }
}
