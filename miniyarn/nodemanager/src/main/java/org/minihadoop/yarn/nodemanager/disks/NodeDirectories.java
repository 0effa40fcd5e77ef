package org.minihadoop.yarn.nodemanager.disks;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.minihadoop.common.daemon.Resources;
import org.minihadoop.common.error.BadInputException;
import org.minihadoop.common.logging.PlainText;
import org.minihadoop.common.settings.Settings;
import org.minihadoop.common.storage.DirectoryLock;
import org.minihadoop.common.storage.FileTrees;
import org.minihadoop.common.storage.Storage;
import org.minihadoop.common.storage.VersionFile;
import org.minihadoop.yarn.protocol.ApplicationId;
import org.minihadoop.yarn.protocol.ContainerId;

/** The layout of a NodeManager's local and log directories. It is Hadoop's, since applications rely on it. */
public record NodeDirectories(List<Path> local, List<Path> logs) {
    static final String LOCAL_KEY = "yarn.nodemanager.local-dirs";
    static final String LOGS_KEY = "yarn.nodemanager.log-dirs";

    private static final int FORMAT_VERSION = 1;
    private static final String USERS = "usercache";
    private static final String APPLICATIONS = "appcache";

    public static NodeDirectories from(Settings settings) {
        return new NodeDirectories(
                directories(settings, LOCAL_KEY, "${hadoop.tmp.dir}/nm-local-dir"),
                directories(settings, LOGS_KEY, "${hadoop.tmp.dir}/userlogs"));
    }

    /** Refuses a user's name that cannot be a folder in a comma-separated list. */
    public static void requireUsable(String user) {
        if (user.isEmpty()
                || user.equals(".")
                || user.equals("..")
                || user.chars().anyMatch(c -> c == '/' || c == ',' || c < ' ')) {
            throw new BadInputException("The user name '" + PlainText.escape(user)
                    + "' cannot name a folder. Submit under a name with no slash or comma.");
        }
    }

    public static Path ofUser(Path localDirectory, String user) {
        return localDirectory.resolve(USERS).resolve(user);
    }

    public static Path ofApplication(Path localDirectory, String user, ApplicationId application) {
        return ofUser(localDirectory, user).resolve(APPLICATIONS).resolve(application.toString());
    }

    public static Path cacheIn(Path localDirectory) {
        return localDirectory.resolve("filecache");
    }

    public static Path logsOf(Path logDirectory, ContainerId container) {
        return logDirectory.resolve(container.application().toString()).resolve(container.toString());
    }

    public List<Path> ofApplication(String user, ApplicationId application) {
        return local.stream()
                .map(directory -> ofApplication(directory, user, application))
                .toList();
    }

    public List<Path> logsOf(ApplicationId application) {
        return logs.stream()
                .map(directory -> directory.resolve(application.toString()))
                .toList();
    }

    /** Makes the directories, and keeps other NodeManagers out of them until the result is closed. */
    public Closeable claim(Storage storage) throws IOException {
        return Resources.open(locks -> {
            for (Path directory : local) {
                createPrivate(directory);
                locks.add(DirectoryLock.acquire(directory));
                if (VersionFile.read(directory, FORMAT_VERSION).isEmpty()) {
                    VersionFile.write(storage, directory, FORMAT_VERSION, Map.of());
                }
            }
            for (Path directory : logs) {
                createPrivate(directory);
            }
            return locks;
        });
    }

    /** Makes a directory, and any missing parents, for the daemon's OS user alone. */
    public static void createPrivate(Path directory) throws IOException {
        if (!Files.isDirectory(directory)) {
            Files.createDirectories(
                    directory, PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")));
        }
    }

    /** The applications that have a folder here, each with its user. */
    public Map<ApplicationId, String> findApplications() throws IOException {
        Map<ApplicationId, String> users = new HashMap<>();
        for (Path directory : local) {
            for (Path user : FileTrees.children(directory.resolve(USERS))) {
                for (ApplicationId application :
                        applicationsIn(user.resolve(APPLICATIONS)).keySet()) {
                    users.put(application, String.valueOf(user.getFileName()));
                }
            }
        }
        return users;
    }

    public Map<ContainerId, Path> findWorkingDirectories() throws IOException {
        Map<ContainerId, Path> found = new LinkedHashMap<>();
        for (Map.Entry<ApplicationId, String> application : findApplications().entrySet()) {
            for (Path directory : ofApplication(application.getValue(), application.getKey())) {
                found.putAll(containersIn(directory));
            }
        }
        return found;
    }

    public static Map<ApplicationId, Path> applicationsIn(Path directory) throws IOException {
        return foldersNamed(directory, ApplicationId::parse);
    }

    public static Map<ContainerId, Path> containersIn(Path directory) throws IOException {
        return foldersNamed(directory, ContainerId::parse);
    }

    private static <T> Map<T, Path> foldersNamed(Path directory, Function<String, T> parser) throws IOException {
        Map<T, Path> folders = new LinkedHashMap<>();
        for (Path child : FileTrees.children(directory)) {
            try {
                if (Files.isDirectory(child, NOFOLLOW_LINKS)) {
                    folders.put(parser.apply(String.valueOf(child.getFileName())), child);
                }
            } catch (BadInputException ignored) {
                // Applications keep folders of their own beside their containers'.
            }
        }
        return folders;
    }

    private static List<Path> directories(Settings settings, String key, String fallback) {
        List<Path> directories = settings.paths(key, fallback);
        if (directories.isEmpty()) {
            throw settings.invalid(key, "one or more directories with commas between");
        }
        return directories;
    }
}
