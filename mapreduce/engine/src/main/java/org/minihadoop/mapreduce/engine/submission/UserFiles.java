package org.minihadoop.mapreduce.engine.submission;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.minihadoop.common.error.BadInputException;
import org.minihadoop.common.settings.Settings;
import org.minihadoop.dfs.client.FileSystems;
import org.minihadoop.mapreduce.engine.order.Attachment;
import org.minihadoop.mapreduce.engine.stored.StoredPath;

/** The files that go with a job: its jar, and those of {@code -libjars}, {@code -files} and {@code -archives}. */
public record UserFiles(List<Entry> entries) {
    public static final String JAR_KEY = "mapreduce.job.jar";

    /** A file, and the name under which tasks find it. A path with no scheme is on this machine, as in Hadoop. */
    public record Entry(String path, String name, Attachment.Kind kind) {
        public boolean isLocal() {
            return path.startsWith("file:") || !path.contains(":/");
        }

        public Path localPath() {
            return (path.startsWith("file:") ? Path.of(path.substring("file:".length())) : Path.of(path))
                    .toAbsolutePath();
        }
    }

    public static UserFiles from(Settings settings) {
        List<Entry> entries = new ArrayList<>();
        List<String> jars = new ArrayList<>(settings.optional(JAR_KEY).stream().toList());
        jars.addAll(settings.list("tmpjars", ""));
        for (String jar : jars) {
            entries.add(new Entry(jar, "job-jars/" + entries.size() + ".jar", Attachment.Kind.USER_JAR));
        }
        for (String file : settings.list("tmpfiles", "")) {
            entries.add(named(file, Attachment.Kind.FILE));
        }
        for (String archive : settings.list("tmparchives", "")) {
            entries.add(named(archive, Attachment.Kind.ARCHIVE));
        }
        Set<String> names = new HashSet<>();
        for (Entry entry : entries) {
            if (entry.isLocal() && !Files.isRegularFile(entry.localPath())) {
                throw new BadInputException("The file " + entry.path() + ", which is to go with the job, does not"
                        + " exist or is a directory.");
            }
            if (!names.add(entry.name())) {
                throw new BadInputException("Two files of the job are named " + entry.name()
                        + ". Give one of them another name, as in path#name.");
            }
        }
        return new UserFiles(entries);
    }

    public List<Path> localJars() {
        List<Path> jars = new ArrayList<>();
        for (Entry entry : entries) {
            if (entry.kind() == Attachment.Kind.USER_JAR && entry.isLocal()) {
                jars.add(entry.localPath());
            }
        }
        return jars;
    }

    /** Copies the local files into the job's directory. The others are used where they are. */
    List<Attachment> upload(StoredPath jobDirectory, FileSystems fileSystems) throws IOException {
        List<Attachment> attachments = new ArrayList<>();

        for (Entry entry : entries) {
            StoredPath source;
            if (entry.isLocal()) {

                // A node tells how to unpack an archive from the end of its name.
                source = jobDirectory.child(
                        attachments.size() + "-" + entry.localPath().getFileName());
                source.copyFrom(entry.localPath());
            } else {
                source = StoredPath.of(fileSystems, entry.path());
            }
            attachments.add(Attachment.of(entry.name(), entry.kind(), source));
        }
        return attachments;
    }

    private static Entry named(String pathAndName, Attachment.Kind kind) {
        int mark = pathAndName.lastIndexOf('#');
        String path = mark < 0 ? pathAndName : pathAndName.substring(0, mark);
        String name = pathAndName.substring(mark < 0 ? path.lastIndexOf('/') + 1 : mark + 1);
        return new Entry(path, name, kind);
    }
}
