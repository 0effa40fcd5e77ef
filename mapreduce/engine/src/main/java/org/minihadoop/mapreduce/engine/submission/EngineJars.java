package org.minihadoop.mapreduce.engine.submission;

import java.io.IOException;
import java.net.URI;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.minihadoop.common.error.ClusterException;
import org.minihadoop.common.error.ErrorCode;
import org.minihadoop.mapreduce.engine.id.JobId;
import org.minihadoop.mapreduce.engine.order.Attachment;
import org.minihadoop.mapreduce.engine.stored.StoredPath;

/** Puts MiniHadoop's own jars where an Apache cluster can fetch them, each once, under the hash of its contents. */
final class EngineJars {
    /** A class from each jar that a master or worker may load. The daemons' libraries stay behind. */
    private static final List<String> LANDMARKS = List.of(
            "org/minihadoop/common/settings/Settings",
            "org/minihadoop/dfs/fs/FileSystem",
            "org/minihadoop/yarn/client/MasterClient",
            "org/minihadoop/mapreduce/api/Job",
            "org/minihadoop/mapreduce/engine/master/MasterMain",
            "org/minihadoop/mapreduce/examples/Example",
            "com/google/protobuf/MessageLite",
            "org/slf4j/Logger",
            "org/apache/commons/compress/compressors/CompressorInputStream",
            "org/apache/commons/io/IOUtils",
            "org/apache/commons/lang3/ArrayUtils",
            "org/apache/commons/codec/digest/PureJavaCrc32C",
            "com/github/luben/zstd/Zstd",
            "net/jpountz/lz4/LZ4Factory",
            "org/xerial/snappy/Snappy");

    private EngineJars() {}

    static List<Attachment> upload(StoredPath cache, JobId job) throws IOException {
        List<Attachment> attachments = new ArrayList<>();
        for (Path jar : find()) {
            StoredPath kept = cache.child(hashOf(jar) + "-" + jar.getFileName());
            if (!kept.exists()) {
                uploadWhole(jar, cache.child("_" + job), kept);
            }
            attachments.add(Attachment.of("minihadoop/" + jar.getFileName(), Attachment.Kind.ENGINE_JAR, kept));
        }
        return attachments;
    }

    private static void uploadWhole(Path jar, StoredPath unfinished, StoredPath kept) throws IOException {
        unfinished.copyFrom(jar);
        try {
            unfinished.renameTo(kept);
        } catch (ClusterException refusal) {
            unfinished.delete();
            // Another submitter may have put the same jar there meanwhile.
            if (!kept.exists()) {
                throw refusal;
            }
        }
    }

    private static Set<Path> find() throws IOException {
        Set<Path> jars = new LinkedHashSet<>();
        for (String landmark : LANDMARKS) {
            URL found = EngineJars.class.getClassLoader().getResource(landmark + ".class");
            if (found == null) {
                continue;
            }
            if (!(found.openConnection() instanceof java.net.JarURLConnection inJar)) {
                throw new ClusterException(
                        ErrorCode.UNSUPPORTED,
                        "An Apache cluster needs MiniHadoop as jars, and " + found + " is in none. Run 'mvn package'.");
            }
            jars.add(Path.of(URI.create(inJar.getJarFileURL().toString())));
        }
        return jars;
    }

    private static String hashOf(Path jar) throws IOException {
        try {
            return HexFormat.of()
                    .formatHex(MessageDigest.getInstance("SHA-256").digest(Files.readAllBytes(jar)), 0, 16);
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("Every JDK has SHA-256", e);
        }
    }
}
