package org.minihadoop.mapreduce.engine.container;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.minihadoop.common.launch.JavaRuntime;
import org.minihadoop.common.security.Credentials;
import org.minihadoop.common.security.Identity;
import org.minihadoop.common.settings.Addresses;
import org.minihadoop.common.settings.Settings;
import org.minihadoop.mapreduce.engine.id.TaskType;
import org.minihadoop.mapreduce.engine.order.Attachment;
import org.minihadoop.mapreduce.engine.order.JobOrder;
import org.minihadoop.mapreduce.engine.order.JobSecret;
import org.minihadoop.yarn.protocol.LaunchContext;
import org.minihadoop.yarn.protocol.LocalResource;
import org.minihadoop.yarn.protocol.Resource;
import org.minihadoop.yarn.shuffle.ShuffleProtocol;

/** The containers of one job: how large they are, and the command that starts a master or a worker in one. */
public final class JobContainers {
    private static final String MASTER_CLASS = "org.minihadoop.mapreduce.engine.master.MasterMain";
    private static final String WORKER_CLASS = "org.minihadoop.mapreduce.engine.worker.WorkerMain";
    /** What a JVM needs beside its heap, which the heap's share of a small container would not leave. */
    private static final long JVM_OVERHEAD_MEGABYTES = 80;

    /**
     * Sorting and combining jump about in large arrays, which huge pages help. Workers fill every core, so one that ran on
     * in slow code would only take time from the compiler that it waits for; nor is much gained by inlining what is large.
     */
    private static final List<String> WORKER_FLAGS =
            List.of("-XX:+UseTransparentHugePages", "-XX:-BackgroundCompilation", "-XX:InlineSmallCode=800");

    private final JobOrder job;
    private final ContainerProfile master;
    private final ContainerProfile map;
    private final ContainerProfile reduce;

    public JobContainers(JobOrder job) {
        this.job = job;
        this.master = ContainerProfile.ofMaster(job.settings());
        this.map = ContainerProfile.ofWorker(job.settings(), TaskType.MAP);
        this.reduce = ContainerProfile.ofWorker(job.settings(), TaskType.REDUCE);
    }

    public Resource sizeOfMaster() {
        return master.resources();
    }

    public Resource sizeOfWorker(TaskType type) {
        return profileOf(type).resources();
    }

    public boolean workersRunBothTypes() {
        return map.covers(reduce) && reduce.covers(map);
    }

    /** Whether the job is so small that starting a worker would take longer than its tasks. */
    public boolean masterRunsTasks() {
        Settings settings = job.settings();
        return settings.bool("mapreduce.job.ubertask.enable", true)
                && job.info().maps() <= settings.positiveInteger("mapreduce.job.ubertask.maxmaps", 9)
                && job.info().reduces() <= settings.positiveInteger("mapreduce.job.ubertask.maxreduces", 9)
                && job.inputBytes() <= settings.size("mapreduce.job.ubertask.maxbytes", 32 << 20)
                && master.covers(map)
                && master.covers(reduce);
    }

    /** {@code more} is for the master alone. */
    public LaunchContext launchOfMaster(Credentials credentials, JobSecret secret, List<Attachment> more)
            throws IOException {
        List<String> flags = new ArrayList<>(heapFlags(master));
        if (!masterRunsTasks()) {
            // Such a master computes little, and the optimizing compiler would only take cores from its workers.
            flags.add("-XX:TieredStopAtLevel=1");
        }
        return launch(master, command(master, flags, MASTER_CLASS), new Belongings(credentials, secret, more));
    }

    public LaunchContext launchOfWorker(
            TaskType type, InetSocketAddress masterAddress, Credentials credentials, JobSecret secret)
            throws IOException {
        ContainerProfile profile = profileOf(type);
        String program = WORKER_CLASS + " " + quoted(Addresses.format(masterAddress));
        List<String> flags = new ArrayList<>(WORKER_FLAGS);
        flags.addAll(heapFlags(profile));
        return launch(profile, command(profile, flags, program), new Belongings(credentials, secret, List.of()));
    }

    private record Belongings(Credentials credentials, JobSecret secret, List<Attachment> attachments) {}

    private LaunchContext launch(ContainerProfile profile, List<String> command, Belongings belongings)
            throws IOException {
        Map<String, String> environment = new TreeMap<>(profile.environment());
        environment.put(Identity.USER_VARIABLE, job.info().user());
        Map<String, LocalResource> resources = new TreeMap<>();
        for (List<Attachment> attachments : List.of(job.attachments(), belongings.attachments())) {
            for (Attachment attachment : attachments) {
                resources.put(attachment.name(), attachment.toResource());
            }
        }
        Map<String, byte[]> serviceData = job.info().reduces() == 0
                ? Map.of()
                : Map.of(
                        ShuffleProtocol.SERVICE_NAME,
                        belongings.secret().forShuffle().toServiceData());
        return new LaunchContext(command, environment, resources, belongings.credentials(), serviceData);
    }

    private List<String> command(ContainerProfile profile, List<String> flags, String program) {
        List<String> command = new ArrayList<>(List.of("exec", quoted("\\$JAVA_HOME/bin/java")));
        List<String> engineJars = job.namesOf(Attachment.Kind.ENGINE_JAR);
        if (engineJars.isEmpty()) {
            command.add(quoted("@\\$" + JavaRuntime.ARGUMENTS_VARIABLE));
        } else {
            command.addAll(List.of("-cp", quoted(String.join(":", engineJars))));
            command.addAll(JavaRuntime.COMMON_FLAGS);
        }
        command.addAll(flags);
        command.addAll(List.of(
                quoted("-Djava.io.tmpdir=\\$PWD/tmp"),
                profile.javaOptions(),
                program,
                "1>" + quoted("<LOG_DIR>/stdout"),
                "2>" + quoted("<LOG_DIR>/stderr")));
        return command;
    }

    /** The user's own options come after these, and where the two would clash ours are left out. */
    private List<String> heapFlags(ContainerProfile profile) {
        List<String> flags = new ArrayList<>();
        if (!profile.javaOptions().contains("GC")) {
            flags.add("-XX:+UseSerialGC");
        }
        if (!profile.choosesHeap()) {
            long container = profile.resources().memoryMegabytes();
            long share = (long) (container * ContainerProfile.heapShare(job.settings()));
            long heap = Math.min(share, container - JVM_OVERHEAD_MEGABYTES);
            // A heap that starts at its full size is never collected merely to be grown. Untouched pages cost nothing.
            flags.addAll(List.of("-Xmx" + heap + "m", "-Xms" + heap + "m", "-Xmn" + heap / 8 + "m"));
        }
        return flags;
    }

    private ContainerProfile profileOf(TaskType type) {
        return type == TaskType.MAP ? map : reduce;
    }

    /** YARN puts a command inside double quotes, so a quote or variable meant for the command itself is escaped. */
    private static String quoted(String word) {
        return "\\\"" + word + "\\\"";
    }
}
