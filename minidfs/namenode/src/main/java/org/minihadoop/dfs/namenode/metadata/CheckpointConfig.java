package org.minihadoop.dfs.namenode.metadata;

import static java.util.concurrent.TimeUnit.SECONDS;

import java.time.Duration;
import org.minihadoop.common.settings.Settings;

/** When an image is due: after so many edits, or after so long if there has been any. */
public record CheckpointConfig(long edits, Duration period, int imagesRetained) {
    public static CheckpointConfig from(Settings settings) {
        return new CheckpointConfig(
                settings.number("dfs.namenode.checkpoint.txns", 100_000, 1, Long.MAX_VALUE),
                settings.positiveDuration("dfs.namenode.checkpoint.period", SECONDS, Duration.ofHours(1)),
                settings.positiveInteger("dfs.namenode.num.checkpoints.retained", 2));
    }

    public boolean isDue(long editsSinceImage, long nanosSinceImage) {
        return editsSinceImage >= edits || (editsSinceImage > 0 && nanosSinceImage >= period.toNanos());
    }
}
