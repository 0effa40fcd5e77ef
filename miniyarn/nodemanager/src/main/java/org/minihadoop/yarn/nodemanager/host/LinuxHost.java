package org.minihadoop.yarn.nodemanager.host;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.StringTokenizer;
import org.minihadoop.common.error.ClusterException;
import org.minihadoop.common.error.ErrorCode;

/** Reads {@code /proc}, as proc(5) describes it. */
final class LinuxHost implements Host {
    private static final String PROC = "/proc/";
    private static final int LONGEST_STAT_BYTES = 1024;

    // Columns of /proc/ID/stat, counted from the one after the command's name.
    private static final int STATE = 0;
    private static final int PARENT = 1;
    private static final int SESSION = 3;
    private static final int FIRST_CPU_TIME = 11;
    private static final int LAST_CPU_TIME = 14;
    private static final int THREADS = 17;
    private static final int START_TIME = 19;

    // Columns of /proc/net/dev, counted from the interface's name.
    private static final int RECEIVED_BYTES = 1;
    private static final int SENT_BYTES = 9;

    private final String bootId;
    private final String setsid;

    LinuxHost() throws IOException {
        this.bootId = read("sys/kernel/random/boot_id").strip();
        this.setsid = findSetsid();
    }

    @Override
    public String bootId() {
        return bootId;
    }

    @Override
    public long memoryBytes() throws IOException {
        return bytesOf("MemTotal", read("meminfo"));
    }

    @Override
    public Traffic traffic() throws IOException {
        long received = 0;
        long sent = 0;
        for (String line : read("net/dev").split("\n", -1)) {
            List<String> columns = columns(line.replace(':', ' '), SENT_BYTES);
            if (line.contains(":") && !columns.get(0).equals("lo")) {
                received += Long.parseLong(columns.get(RECEIVED_BYTES));
                sent += Long.parseLong(columns.get(SENT_BYTES));
            }
        }
        return new Traffic(received, sent);
    }

    @Override
    public List<String> inNewSession(Path script) {
        return List.of(setsid, "/bin/bash", script.toString());
    }

    @Override
    public List<ProcessInfo> processes() throws IOException {
        String[] names = new File(PROC).list();
        if (names == null) {
            throw new IOException("Cannot list " + PROC);
        }
        List<ProcessInfo> processes = new ArrayList<>();
        for (String name : names) {
            if (Character.isDigit(name.charAt(0))) {
                process(Long.parseLong(name)).ifPresent(processes::add);
            }
        }
        return processes;
    }

    @Override
    public Optional<ProcessInfo> process(long id) {
        String stat = readOfProcess(id, "stat", LONGEST_STAT_BYTES);
        // The name is in brackets, and may itself hold brackets and spaces.
        List<String> columns = columns(stat.substring(stat.lastIndexOf(')') + 1), START_TIME);
        if (columns.size() <= START_TIME || hasEnded(columns)) {
            return Optional.empty();
        }
        long cpuTicks = 0;
        for (int column = FIRST_CPU_TIME; column <= LAST_CPU_TIME; column++) {
            cpuTicks += Long.parseLong(columns.get(column));
        }
        return Optional.of(new ProcessInfo(
                id,
                Long.parseLong(columns.get(PARENT)),
                Long.parseLong(columns.get(SESSION)),
                Long.parseLong(columns.get(START_TIME)),
                cpuTicks));
    }

    @Override
    public boolean hasVariable(long id, String assignment) {
        return ("\0" + readOfProcess(id, "environ", Integer.MAX_VALUE)).contains("\0" + assignment + "\0");
    }

    @Override
    public long residentBytes(long id) {
        String status = readOfProcess(id, "status", Integer.MAX_VALUE);
        return bytesOf("RssAnon", status) + bytesOf("RssShmem", status);
    }

    @Override
    public long proportionalBytes(long id) {
        String maps = readOfProcess(id, "smaps_rollup", Integer.MAX_VALUE);
        return maps.isEmpty() ? residentBytes(id) : bytesOf("Pss", maps) - bytesOf("Pss_File", maps);
    }

    /** A process whose first thread has ended shows as a zombie too, while its other threads run on. */
    private static boolean hasEnded(List<String> stat) {
        return "ZX".contains(stat.get(STATE)) && Integer.parseInt(stat.get(THREADS)) <= 1;
    }

    private static String findSetsid() throws ClusterException {
        for (String directory : List.of("/usr/bin", "/bin")) {
            if (Files.isExecutable(Path.of(directory, "setsid"))) {
                return directory + "/setsid";
            }
        }
        throw new ClusterException(ErrorCode.UNSUPPORTED, "A NodeManager needs /usr/bin/setsid. Install util-linux.");
    }

    /** Reads a line such as {@code RssAnon: 120 kB}. */
    private static long bytesOf(String name, String table) {
        int start = ("\n" + table).indexOf("\n" + name + ":");
        return start < 0
                ? 0
                : 1024 * Long.parseLong(new StringTokenizer(table.substring(start + name.length() + 1)).nextToken());
    }

    private static List<String> columns(String line, int lastWanted) {
        List<String> columns = new ArrayList<>();
        for (StringTokenizer words = new StringTokenizer(line);
                columns.size() <= lastWanted && words.hasMoreTokens(); ) {
            columns.add(words.nextToken());
        }
        return columns;
    }

    private static String read(String file) throws IOException {
        return Files.readString(Path.of(PROC, file), ISO_8859_1);
    }

    private static String readOfProcess(long id, String file, int mostBytes) {
        try (InputStream in = new FileInputStream(PROC + id + "/" + file)) {
            return new String(in.readNBytes(mostBytes), ISO_8859_1);
        } catch (IOException endedOrAnotherUsers) {
            return "";
        }
    }
}
