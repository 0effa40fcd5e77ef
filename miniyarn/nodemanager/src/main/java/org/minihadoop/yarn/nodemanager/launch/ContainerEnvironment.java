package org.minihadoop.yarn.nodemanager.launch;

import java.nio.file.Path;
import java.util.Base64;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.minihadoop.common.launch.JavaRuntime;
import org.minihadoop.common.security.Identity;
import org.minihadoop.common.settings.Settings;
import org.minihadoop.yarn.nodemanager.disks.NodeDirectories;
import org.minihadoop.yarn.nodemanager.localization.Localized;
import org.minihadoop.yarn.nodemanager.processes.ProcessFamily;

/** The variables that a container starts with. It inherits nothing else from the NodeManager. */
public final class ContainerEnvironment {
    private static final String INHERITED = "HADOOP_COMMON_HOME,HADOOP_HDFS_HOME,HADOOP_YARN_HOME,"
            + "HADOOP_MAPRED_HOME,HADOOP_HOME,HADOOP_CONF_DIR,CLASSPATH_PREPEND_DISTCACHE,PATH,LANG,LC_ALL,TZ";

    private final Map<String, String> defaults = new HashMap<>();
    private final Map<String, String> nodeFacts = new HashMap<>();

    public ContainerEnvironment(Settings settings, JavaRuntime runtime) {
        for (String name : settings.list("yarn.nodemanager.env-whitelist", INHERITED)) {
            Optional.ofNullable(System.getenv(name)).ifPresent(value -> defaults.put(name, value));
        }
        // The class-data archive fits only the JVM that this daemon runs on.
        defaults.put("JAVA_HOME", System.getProperty("java.home"));
        settings.optional("minihadoop.conf.dir").ifPresent(directory -> defaults.put("HADOOP_CONF_DIR", directory));
        String adminKey = "yarn.nodemanager.admin-env";
        for (String assignment : settings.list(adminKey, "MALLOC_ARENA_MAX=4")) {
            String[] nameAndValue = assignment.split("=", 2);
            if (nameAndValue.length != 2) {
                throw settings.invalid(adminKey, "NAME=value pairs with commas between");
            }
            ContainerRequest.requireVariableName(nameAndValue[0]);
            defaults.put(nameAndValue[0], nameAndValue[1]);
        }
        nodeFacts.put("HOME", settings.string("yarn.nodemanager.user-home-dir", "/home/"));
        nodeFacts.put(JavaRuntime.ARGUMENTS_VARIABLE, runtime.argumentFile().toString());
    }

    /** Adds what is known only once the node's ports are bound, which is before any container starts. */
    public synchronized void describeNode(int httpPort, Map<String, byte[]> serviceMetadata) {
        nodeFacts.put("NM_HTTP_PORT", Integer.toString(httpPort));
        serviceMetadata.forEach((service, metadata) ->
                nodeFacts.put("NM_AUX_SERVICE_" + service, Base64.getEncoder().encodeToString(metadata)));
    }

    /** What the application may replace, or extend as in {@code PATH=$PATH:bin}. */
    Map<String, String> defaults(ContainerRequest request) {
        Map<String, String> variables = new HashMap<>(defaults);
        variables.put(Identity.USER_VARIABLE, request.user());
        return variables;
    }

    /** What the application cannot replace. */
    synchronized Map<String, String> facts(Workspace workspace, Localized resources) {
        ContainerRequest request = workspace.request();
        Map<String, String> variables = new HashMap<>(nodeFacts);
        variables.put("CONTAINER_ID", request.id().toString());
        variables.put(ProcessFamily.MARK_VARIABLE, request.id().toString());
        variables.put("NM_HOST", request.grant().node().host());
        variables.put("NM_PORT", Integer.toString(request.grant().node().port()));
        variables.put("LOCAL_DIRS", commaList(workspace.applicationDirectories().stream()));
        variables.put(
                "LOCAL_USER_DIRS",
                commaList(workspace.localDirectories().stream()
                        .map(directory -> NodeDirectories.ofUser(directory, request.user()))));
        variables.put("LOG_DIRS", workspace.logs().toString());
        variables.put("LOCALIZATION_COUNTERS", resources.counters());
        variables.put("USER", request.user());
        variables.put("LOGNAME", request.user());
        variables.put("PWD", workspace.workingDirectory().toString());
        variables.put(Identity.TOKEN_FILE_VARIABLE, workspace.tokenFile().toString());
        return variables;
    }

    private static String commaList(Stream<Path> paths) {
        return paths.map(Path::toString).collect(Collectors.joining(","));
    }
}
