package org.minihadoop.mapreduce.engine.copying;

import java.util.Map;
import org.minihadoop.common.settings.Settings;

/** What a copy does about files that are already there, and what it keeps of those that it copies. */
public record CopyOptions(Existing existing, Preserved preserved) {
    private static final String EXISTING_KEY = "minihadoop.distcp.existing";
    private static final String PRESERVED_KEY = "minihadoop.distcp.preserved";

    public enum Existing {
        KEEP,
        /** Copied again if its contents differ. */
        UPDATE,
        OVERWRITE
    }

    static CopyOptions from(Settings settings) {
        return new CopyOptions(
                settings.choice(EXISTING_KEY, Existing.KEEP), new Preserved(settings.string(PRESERVED_KEY, "")));
    }

    Map<String, String> asSettings() {
        return Map.of(EXISTING_KEY, existing.name(), PRESERVED_KEY, preserved.letters());
    }
}
