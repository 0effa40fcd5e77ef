package org.minihadoop.yarn.nodemanager.launch;

import java.io.File;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.util.LinkedHashMap;
import java.util.Map;
import org.minihadoop.common.error.ClusterException;
import org.minihadoop.yarn.logs.LogPlaces;
import org.minihadoop.yarn.nodemanager.disks.Cleaner;
import org.minihadoop.yarn.nodemanager.disks.Disks;
import org.minihadoop.yarn.nodemanager.host.Host;
import org.minihadoop.yarn.nodemanager.localization.Localized;
import org.minihadoop.yarn.nodemanager.processes.FamilyFile;
import org.minihadoop.yarn.nodemanager.processes.ProcessFamily;
import org.minihadoop.yarn.protocol.ExitStatus;

/** Prepares a container's folders and starts its process. */
public final class Spawner {
    private static final File NO_INPUT = new File("/dev/null");

    private final Host host;
    private final Disks disks;
    private final ContainerEnvironment environment;
    private final Cleaner cleaner;

    public Spawner(Host host, Disks disks, ContainerEnvironment environment, Cleaner cleaner) {
        this.host = host;
        this.disks = disks;
        this.environment = environment;
        this.cleaner = cleaner;
    }

    void spawn(ContainerRequest request, Localized resources, RunningContainer container) throws IOException {
        Workspace workspace = Workspace.choose(request, disks);
        container.ended().thenRun(() -> {
            cleaner.delete(workspace.workingDirectory());
            cleaner.delete(FamilyFile.beside(workspace.workingDirectory()));
        });
        Map<String, String> facts = environment.facts(workspace, resources);
        Map<String, String> applicationsOwn =
                new LinkedHashMap<>(request.launch().environment());
        applicationsOwn.keySet().removeAll(facts.keySet());
        workspace.create(
                LaunchScript.of(applicationsOwn, request.launch().commands(), workspace.logs()), resources.paths());

        ProcessBuilder builder = new ProcessBuilder(host.inNewSession(workspace.script()))
                .directory(workspace.workingDirectory().toFile())
                .redirectInput(NO_INPUT)
                .redirectOutput(Redirect.appendTo(
                        workspace.logs().resolve(LogPlaces.OUTPUT_FILE).toFile()))
                .redirectError(Redirect.appendTo(
                        workspace.logs().resolve(LogPlaces.ERROR_FILE).toFile()));
        builder.environment().clear();
        builder.environment().putAll(environment.defaults(request));
        builder.environment().putAll(facts);
        Process process = builder.start();

        ProcessFamily family = ProcessFamily.ledBy(request.id(), process.pid(), host);
        container.started(new RunningContainer.Footprint(workspace, family));
        process.onExit()
                .thenRun(() -> container.end(process.exitValue(), describeExit(process.exitValue(), workspace)));
        FamilyFile.write(workspace.workingDirectory(), family, host);
    }

    private static String describeExit(int code, Workspace workspace) {
        if (code == ExitStatus.SUCCESS) {
            return "";
        }
        String exit = "The container exited with code " + code + ".";
        try {
            return exit + workspace.errorTails();
        } catch (IOException e) {
            return exit + " Its logs cannot be read: "
                    + ClusterException.from(e).getMessage();
        }
    }
}
