package org.minihadoop.acceptance.filesystem;

import static org.awaitility.Awaitility.await;
import static org.minihadoop.acceptance.filesystem.Step.asking;
import static org.minihadoop.acceptance.filesystem.Step.changing;

import java.io.IOException;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Random;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import org.apache.hadoop.fs.CreateFlag;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.FSDataOutputStream;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Options.Rename;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.XAttrSetFlag;
import org.apache.hadoop.fs.permission.FsAction;
import org.apache.hadoop.fs.permission.FsPermission;
import org.apache.hadoop.hdfs.DistributedFileSystem;
import org.apache.hadoop.hdfs.protocol.HdfsConstants;

/** Makes up calls on so few names that they keep running into each other. Paths are relative to a test's folder. */
final class RandomSteps {
    static final String GUEST = "guest";

    private static final int BLOCK_SIZE = 1 << 20;
    private static final List<String> NAMES = List.of("a", "b", "é");

    private final Random random;

    RandomSteps(Random random) {
        this.random = random;
    }

    /** Everything under the working directory, with every file's content. */
    static Step wholeTree() {
        return asking("describe the tree", files -> describeTree(files, files.getWorkingDirectory()));
    }

    Step next() {
        Path path = path();
        return switch (random.nextInt(10)) {
            case 0, 1, 2 -> making(path);
            case 3, 4 -> moving(path);
            case 5 -> rewriting(path);
            case 6 -> restricting(path);
            case 7 -> labelling(path);
            default -> looking(path);
        };
    }

    private Step making(Path path) {
        boolean overwrite = random.nextBoolean();
        short replication = (short) random.nextInt(1, 4);
        byte[] content = content();
        EnumSet<CreateFlag> flags =
                overwrite ? EnumSet.of(CreateFlag.CREATE, CreateFlag.OVERWRITE) : EnumSet.of(CreateFlag.CREATE);
        String how = path + " " + flags + " of " + content.length + " x " + replication;
        FsPermission open = new FsPermission((short) 0777);
        return pick(
                asking("mkdirs " + path, files -> files.mkdirs(path)),
                asking("mkdir " + path, files -> files.mkdir(path, open)),
                changing(
                        "create " + how,
                        files -> fill(files.create(path, overwrite, 4096, replication, BLOCK_SIZE), content)),
                changing(
                        "createNonRecursive " + how,
                        files -> fill(
                                files.createNonRecursive(path, open, flags, 4096, replication, BLOCK_SIZE, null),
                                content)));
    }

    private Step moving(Path path) {
        Path other = path();
        Rename option = pick(Rename.NONE, Rename.OVERWRITE);
        boolean recursive = random.nextBoolean();
        return pick(
                asking("rename " + path + " " + other, files -> files.rename(path, other)),
                changing("rename " + path + " " + other + " " + option, files -> files.rename(path, other, option)),
                asking("delete " + path + " " + recursive, files -> files.delete(path, recursive)));
    }

    private Step rewriting(Path path) {
        byte[] content = content();
        Path sibling = new Path(path.getParent(), name());
        // Hadoop takes seconds over a cut inside a block.
        long length = random.nextInt(6) == 0 ? 300 : pick(0L, (long) BLOCK_SIZE);
        return pick(
                changing("append " + content.length + " to " + path, files -> fill(files.append(path), content)),
                changing(
                        "append a block of " + content.length + " to " + path,
                        files -> fill(files.append(path, true), content)),
                changing("concat " + path + " " + sibling, files -> files.concat(path, new Path[] {sibling})),
                changing("truncate " + path + " " + length, files -> {
                    if (!files.truncate(path, length)) {
                        await().until(() -> files.isFileClosed(path));
                    }
                }));
    }

    private Step restricting(Path path) {
        FsPermission mode = new FsPermission((short) (int) pick(0777, 0777, 01777, 0755, 0766, 0733, 0700));
        long names = pick(2L, 5L, HdfsConstants.QUOTA_RESET);
        long bytes = pick(4L * BLOCK_SIZE, HdfsConstants.QUOTA_DONT_SET, HdfsConstants.QUOTA_RESET);
        return pick(
                changing("chmod " + mode + " " + path, files -> files.setPermission(path, mode)),
                changing("chown " + path, files -> files.setOwner(path, GUEST, null)),
                changing("setQuota " + names + " " + bytes + " " + path, files -> files.setQuota(path, names, bytes)));
    }

    private Step labelling(Path path) {
        String name = pick("user.one", "user.one", "user.two", "trusted.one");
        EnumSet<XAttrSetFlag> flags = pick(
                EnumSet.of(XAttrSetFlag.CREATE), EnumSet.of(XAttrSetFlag.REPLACE), EnumSet.allOf(XAttrSetFlag.class));
        short replication = (short) random.nextInt(4);
        return pick(
                changing(
                        "setXAttr " + name + " " + flags + " " + path,
                        files -> files.setXAttr(path, name, new byte[] {7}, flags)),
                changing("removeXAttr " + name + " " + path, files -> files.removeXAttr(path, name)),
                asking("getXAttr " + name + " " + path, files -> Arrays.toString(files.getXAttr(path, name))),
                asking("listXAttrs " + path, files -> new TreeSet<>(files.listXAttrs(path))),
                asking("setReplication " + replication + " " + path, files -> files.setReplication(path, replication)),
                asking("setTimes " + path, files -> {
                    files.setTimes(path, 5000, -1);
                    return files.getFileStatus(path).getModificationTime();
                }));
    }

    private Step looking(Path path) {
        FsAction access = pick(FsAction.values());
        return pick(
                asking("stat " + path, files -> describe(files.getFileStatus(path))),
                asking(
                        "list " + path,
                        files -> Stream.of(files.listStatus(path))
                                .map(RandomSteps::describe)
                                .toList()),
                asking("read " + path, files -> crcOf(files, path)),
                asking("checksum " + path, files -> files.getFileChecksum(path)),
                asking("summary " + path, files -> files.getContentSummary(path).toString(true)),
                asking("quota " + path, files -> files.getQuotaUsage(path)),
                asking("recoverLease " + path, files -> files.recoverLease(path)),
                changing("access " + access + " " + path, files -> files.access(path, access)));
    }

    private Path path() {
        return new Path(
                Stream.generate(this::name).limit(pick(1, 1, 1, 2, 2, 2, 3)).collect(Collectors.joining("/")));
    }

    private String name() {
        return NAMES.get(random.nextInt(NAMES.size()));
    }

    private byte[] content() {
        byte[] content = new byte[pick(0, 1, 511, 512, 700, 700, 70_000, BLOCK_SIZE, BLOCK_SIZE + 1)];
        random.nextBytes(content);
        return content;
    }

    @SafeVarargs
    private <T> T pick(T... choices) {
        return choices[random.nextInt(choices.length)];
    }

    private static void fill(FSDataOutputStream stream, byte[] content) throws IOException {
        try (stream) {
            stream.write(content);
        }
    }

    private static String describe(FileStatus status) {
        return "%s %s %s %s:%s %d bytes x %d in blocks of %d"
                .formatted(
                        status.getPath().getName(),
                        status.isDirectory() ? "directory" : "file",
                        status.getPermission(),
                        status.getOwner(),
                        status.getGroup(),
                        status.getLen(),
                        status.getReplication(),
                        status.getBlockSize());
    }

    private static String describeTree(DistributedFileSystem files, Path directory) throws IOException {
        StringBuilder tree = new StringBuilder("[");
        for (FileStatus entry : files.listStatus(directory)) {
            Path path = entry.getPath();
            tree.append(describe(entry))
                    .append(' ')
                    .append(entry.isDirectory() ? describeTree(files, path) : crcOf(files, path))
                    .append('\n');
        }
        return tree.append(']').toString();
    }

    private static long crcOf(DistributedFileSystem files, Path path) throws IOException {
        try (FSDataInputStream in = files.open(path)) {
            CRC32 crc = new CRC32();
            crc.update(in.readAllBytes());
            return crc.getValue();
        }
    }
}
