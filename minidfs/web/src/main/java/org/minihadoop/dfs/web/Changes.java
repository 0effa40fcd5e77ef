package org.minihadoop.dfs.web;

import java.io.IOException;
import java.util.Set;
import org.minihadoop.common.http.Response;
import org.minihadoop.dfs.client.DfsFileSystem;
import org.minihadoop.dfs.protocol.FsPath;
import org.minihadoop.dfs.protocol.Quota;
import org.minihadoop.dfs.protocol.ValueEncoding;
import org.minihadoop.dfs.protocol.WriteFlags;
import org.minihadoop.dfs.protocol.XAttr;

/** The operations that change the namespace. */
final class Changes {
    private static final int DIRECTORY_MODE = 0755;

    private final DfsFileSystem files;
    private final FsPath path;
    private final Query query;

    private Changes(Call call) {
        files = call.files();
        path = call.path();
        query = call.query();
    }

    static Response make(Call call) throws IOException {
        return new Changes(call).make(call.operation());
    }

    private Response make(Operation operation) throws IOException {
        return switch (operation) {
            case MKDIRS -> {
                files.mkdirs(path, query.permission(DIRECTORY_MODE));
                yield Replies.yesOrNo(true);
            }
            case RENAME ->
                rename(query.path("destination"), query.flags("renameoptions", "NONE", "OVERWRITE", "TO_TRASH"));
            case DELETE ->
                Replies.yesOrNo(query.bool("recursive", false) ? files.deleteTree(path) : files.delete(path));
            case TRUNCATE ->
                Replies.yesOrNo(files.truncate(
                        path, query.bytes("newlength").orElseThrow(() -> Query.invalid("newlength", "it is missing"))));
            case SETREPLICATION -> Replies.yesOrNo(files.setReplication(path, replication()));
            default -> {
                makeSilently(operation);
                yield Replies.done();
            }
        };
    }

    private void makeSilently(Operation operation) throws IOException {
        switch (operation) {
            case SETOWNER -> setOwner();
            case SETPERMISSION -> files.setMode(path, query.permission(DIRECTORY_MODE));
            case SETTIMES -> files.setTimes(path, time("modificationtime"), time("accesstime"));
            case SETQUOTA -> files.setQuota(path, new Quota(quota("namespacequota"), quota("storagespacequota")));
            case SETXATTR -> setAttribute();
            case REMOVEXATTR -> files.attributes().remove(path, attributeName());
            case CONCAT ->
                files.concat(
                        path, query.list("sources").stream().map(FsPath::parse).toList());
            default -> throw operation.notServedHere();
        }
    }

    /** Any option at all chooses the newer rename, which fails where the older one answers false. */
    private Response rename(FsPath destination, Set<String> options) throws IOException {
        if (options.isEmpty()) {
            return Replies.yesOrNo(files.move(path, destination));
        }
        if (options.contains("OVERWRITE")) {
            files.replace(path, destination);
        } else {
            files.rename(path, destination);
        }
        return Replies.done();
    }

    private void setOwner() throws IOException {
        if (query.text("owner").isEmpty() && query.text("group").isEmpty()) {
            throw Query.invalid("owner", "give an owner, a group or both");
        }
        files.setOwner(
                path, query.text("owner").orElse(null), query.text("group").orElse(null));
    }

    private void setAttribute() throws IOException {
        Set<String> flags = query.flags("flag", "CREATE", "REPLACE");
        int bits = (flags.contains("CREATE") || flags.isEmpty() ? WriteFlags.XATTR_CREATE : 0)
                | (flags.contains("REPLACE") || flags.isEmpty() ? WriteFlags.XATTR_REPLACE : 0);
        files.attributes()
                .set(
                        path,
                        new XAttr(
                                attributeName(),
                                ValueEncoding.decode(query.text("xattr.value").orElse(""))),
                        bits);
    }

    private XAttr.Name attributeName() throws IOException {
        return XAttr.Name.parse(query.required("xattr.name"));
    }

    private int replication() throws IOException {
        return query.replication().isPresent()
                ? (int) query.replication().getAsLong()
                : files.serverDefaults().replication();
    }

    private long time(String name) throws IOException {
        return query.number(name, -1, Long.MAX_VALUE).orElse(-1);
    }

    private long quota(String name) throws IOException {
        return query.number(name, Quota.UNLIMITED, Long.MAX_VALUE).orElse(Quota.UNCHANGED);
    }
}
