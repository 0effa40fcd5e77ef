package org.minihadoop.mapreduce.engine.worker;

import java.io.UncheckedIOException;
import java.lang.reflect.InvocationTargetException;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import org.minihadoop.common.error.BadInputException;
import org.minihadoop.common.error.ClusterException;
import org.minihadoop.mapreduce.api.JobException;

/** Tells a user what their code threw, without the engine's part of the stack. */
public final class Diagnostics {
    private static final int MOST_CAUSES = 10;
    private static final int MOST_FRAMES = 30;
    private static final int LONGEST_MESSAGE = 8 * 1024;

    private Diagnostics() {}

    public static String of(Throwable thrown) {
        List<Throwable> causes = causesOf(thrown);
        causes.removeIf(Diagnostics::isWrapper);
        Throwable first = causes.isEmpty() ? thrown : causes.get(0);
        if (first instanceof JobException || first instanceof ClusterException || first instanceof BadInputException) {
            return shortened(String.valueOf(first.getMessage())) + notesOn(thrown);
        }
        StringJoiner text = new StringJoiner("\nCaused by: ");
        for (Throwable cause : causes) {
            text.add(shortened(cause.toString()) + framesOf(cause));
        }
        return text + notesOn(thrown);
    }

    /** What the engine has added, such as where in the input the task was. */
    private static String notesOn(Throwable thrown) {
        StringBuilder notes = new StringBuilder();
        for (Throwable cause : causesOf(thrown)) {
            for (Throwable note : cause.getSuppressed()) {
                if (note instanceof JobException) {
                    notes.append('\n').append(shortened(String.valueOf(note.getMessage())));
                }
            }
        }
        return notes.toString();
    }

    /** The throwable itself comes first. */
    static List<Throwable> causesOf(Throwable thrown) {
        List<Throwable> causes = new ArrayList<>();
        for (Throwable link = thrown; link != null && causes.size() < MOST_CAUSES; link = link.getCause()) {
            causes.add(link);
        }
        return causes;
    }

    private static boolean isWrapper(Throwable link) {
        return link.getCause() != null
                && (link instanceof UncheckedIOException || link instanceof InvocationTargetException);
    }

    /** Down to the last frame that is neither the JDK's nor the engine's; all of them for a fault of the engine. */
    private static String framesOf(Throwable link) {
        StackTraceElement[] frames = link.getStackTrace();
        int shown = frames.length;
        for (int i = 0; i < frames.length; i++) {
            String name = frames[i].getClassName();
            if (name.startsWith("org.minihadoop.mapreduce.engine.driver.")) {
                break;
            }
            if (frames[i].getModuleName() == null && !name.startsWith("org.minihadoop.mapreduce.engine.")) {
                shown = name.startsWith("org.minihadoop.common.") ? shown : i + 1;
            }
        }
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < Math.min(shown, MOST_FRAMES); i++) {
            text.append("\n\tat ").append(frames[i]);
        }
        return text.toString();
    }

    private static String shortened(String message) {
        return message.length() <= LONGEST_MESSAGE ? message : message.substring(0, LONGEST_MESSAGE) + "...";
    }
}
