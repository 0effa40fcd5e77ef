package org.minihadoop.mapreduce.engine.driver;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.minihadoop.common.security.Identity;
import org.minihadoop.common.settings.Settings;
import org.minihadoop.mapreduce.api.Engine;
import org.minihadoop.mapreduce.api.JobFiles;
import org.minihadoop.mapreduce.api.JobPlan;
import org.minihadoop.mapreduce.api.JobResult;

/**
 * The engine that the API finds. Under {@code hadoop jar} it has that command's settings. In any other program, such
 * as a unit test, it has those in {@code HADOOP_CONF_DIR}, or else runs jobs locally.
 */
public final class ConfiguredEngine implements Engine {
    private final JobEngine engine;

    public ConfiguredEngine() {
        Optional<JobEngine> ofMain = Driver.engineOfMain();
        this.engine = ofMain.isPresent() ? ofMain.get() : OfEnvironment.ENGINE;
    }

    @Override
    public JobResult run(JobPlan plan) throws IOException {
        return engine.run(plan);
    }

    @Override
    public Optional<String> setting(String key) {
        return engine.setting(key);
    }

    @Override
    public JobFiles files() {
        return engine.files();
    }

    /** Made at first use, and then shared, as are its connections. */
    private static final class OfEnvironment {
        static final JobEngine ENGINE = load(System.getenv("HADOOP_CONF_DIR"));

        private static JobEngine load(@Nullable String directory) {
            try {
                Settings settings = directory == null
                        ? Settings.of(Map.of("fs.defaultFS", "file:///"))
                        : Settings.load(Path.of(directory));
                return new JobEngine(settings, Identity.current(), System.err);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }
}
