package org.minihadoop.mapreduce.engine.streaming;

import java.util.Optional;
import org.minihadoop.common.settings.Settings;
import org.minihadoop.mapreduce.api.Bytes;
import org.minihadoop.mapreduce.api.Text;

/** The three places where a job may run a program, and the settings of each. */
public enum Stage {
    MAPPER("map", "map"),
    /** Reads lines as a reducer does, and prints them as one does. */
    COMBINER("combine", "reduce"),
    REDUCER("reduce", "reduce");

    private final String commandKey;
    private final String side;

    Stage(String word, String side) {
        this.commandKey = "stream." + word + ".streamprocessor";
        this.side = side;
    }

    public String commandKey() {
        return commandKey;
    }

    /** As it was typed: a {@code ${name}} in it is the program's business. */
    Optional<String> command(Settings settings) {
        return Optional.ofNullable(settings.asMap().get(commandKey)).filter(command -> !command.isBlank());
    }

    /** What stands between key and value in the lines that the program reads. */
    Bytes inputSeparator(Settings settings) {
        return Text.of(
                settings.untrimmed("stream." + side + ".input.field.separator").orElse("\t"));
    }

    /** How the lines that it prints are cut into key and value. */
    LineCut outputCut(Settings settings) {
        LineCut own = configuredCut(settings);
        LineCut mappers = MAPPER.configuredCut(settings);
        // A combiner prints the mapper's keys. Cut any shorter, they would reach the reducer out of order.
        return this == COMBINER && own.separator().equals(mappers.separator()) ? mappers : own;
    }

    private LineCut configuredCut(Settings settings) {
        return new LineCut(
                Text.of(settings.untrimmed("stream." + side + ".output.field.separator")
                        .orElse("\t")),
                settings.positiveInteger("stream.num." + side + ".output.key.fields", 1));
    }
}
