package org.minihadoop.dfs.web;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.jr.ob.JSON;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import org.minihadoop.common.error.ClusterException;
import org.minihadoop.common.error.ErrorCode;
import org.minihadoop.common.http.Response;
import org.minihadoop.dfs.client.DfsFileSystem;
import org.minihadoop.dfs.fs.Trash;
import org.minihadoop.dfs.protocol.FileStatus;
import org.minihadoop.dfs.protocol.FsPath;
import org.minihadoop.dfs.protocol.ListingPage;
import org.minihadoop.dfs.protocol.LocatedBlock;
import org.minihadoop.dfs.protocol.LocatedBlocks;
import org.minihadoop.dfs.protocol.ValueEncoding;
import org.minihadoop.dfs.protocol.XAttr;

/** The operations that read the namespace. */
final class Questions {
    private Questions() {}

    static Response answer(Call call) throws IOException {
        DfsFileSystem files = call.files();
        FsPath path = call.path();
        return switch (call.operation()) {
            case GETFILESTATUS, GETFILELINKSTATUS ->
                Replies.json("FileStatus", Descriptions.of(files.status(path), ""));
            case LISTSTATUS -> listAll(files, path);
            case LISTSTATUS_BATCH ->
                listPage(
                        path,
                        files.listPage(path, call.query().text("startafter").orElse("")));
            case GETCONTENTSUMMARY -> Replies.json("ContentSummary", Descriptions.of(files.contentSummary(path)));
            case GETQUOTAUSAGE -> Replies.json("QuotaUsage", Descriptions.quotaUsage(files.contentSummary(path)));
            case GETFILEBLOCKLOCATIONS -> blockLocations(call);
            case GETHOMEDIRECTORY -> Replies.json("Path", files.homeDirectory().toString());
            case GETTRASHROOT ->
                Replies.json("Path", Trash.rootUnder(files.homeDirectory()).toString());
            case GETSTATUS -> Replies.json("FsStatus", Descriptions.of(files.space()));
            case GETSERVERDEFAULTS -> Replies.json("FsServerDefaults", Descriptions.of(files.serverDefaults()));
            case GETXATTRS -> attributes(call);
            case LISTXATTRS -> attributeNames(files.attributes().getAll(path));
            case CHECKACCESS -> checkAccess(call);
            default -> throw call.operation().notServedHere();
        };
    }

    /** The blocks of a file. */
    static LocatedBlocks blocksOf(Call call) throws IOException {
        return call.files()
                .locatedStatus(call.path())
                .blocks()
                .orElseThrow(
                        () -> new ClusterException(ErrorCode.FILE_NOT_FOUND, "Path is not a file: " + call.path()));
    }

    /** A directory of any size goes out a page at a time. The first is read now, while a refusal can still be sent. */
    private static Response listAll(DfsFileSystem files, FsPath path) throws IOException {
        ListingPage first = files.listPage(path, "");
        return new Response(Replies.OK, Replies.JSON_TYPE, OptionalLong.empty(), out -> {
            // Not closed on failure, which would complete the JSON and pass off a part of the listing as the whole.
            JsonGenerator json = JSON.std.getStreamingFactory().createGenerator(out);
            json.writeStartObject();
            json.writeObjectFieldStart("FileStatuses");
            json.writeArrayFieldStart("FileStatus");
            for (ListingPage page = first; ; page = files.listPage(path, lastName(page))) {
                for (Map<String, Object> entry : describe(path, page)) {
                    JSON.std.write(entry, json);
                }
                if (page.remaining() == 0 || page.entries().isEmpty()) {
                    break;
                }
            }
            json.close();
        });
    }

    private static Response listPage(FsPath path, ListingPage page) {
        Map<String, Object> statuses = Map.of("FileStatuses", Map.of("FileStatus", describe(path, page)));
        return Replies.json(
                "DirectoryListing", Map.of("partialListing", statuses, "remainingEntries", page.remaining()));
    }

    private static String lastName(ListingPage page) {
        return page.entries().get(page.entries().size() - 1).status().name();
    }

    private static List<Map<String, Object>> describe(FsPath listed, ListingPage page) {
        return page.entries().stream()
                .map(entry -> {
                    FileStatus status = entry.status();
                    return Descriptions.of(status, status.path().equals(listed) ? "" : status.name());
                })
                .toList();
    }

    private static Response blockLocations(Call call) throws IOException {
        long offset = call.query().bytes("offset").orElse(0);
        long length = call.query().bytes("length").orElse(Long.MAX_VALUE);
        List<Map<String, Object>> locations = new ArrayList<>();
        for (LocatedBlock block : blocksOf(call).blocks()) {
            if (block.end() > offset && (block.offset() <= offset || block.offset() - offset < length)) {
                locations.add(Descriptions.of(block));
            }
        }
        return Replies.json("BlockLocations", Map.of("BlockLocation", locations));
    }

    private static Response attributes(Call call) throws IOException {
        ValueEncoding encoding =
                ValueEncoding.named(call.query().text("encoding").orElse("text"));
        List<XAttr> attributes = new ArrayList<>();
        for (String name : call.query().all("xattr.name")) {
            attributes.add(call.files().attributes().get(call.path(), XAttr.Name.parse(name)));
        }
        if (attributes.isEmpty()) {
            attributes.addAll(call.files().attributes().getAll(call.path()));
        }
        return Replies.json(
                "XAttrs",
                attributes.stream()
                        .map(attribute -> Map.of(
                                "name", attribute.name().toString(), "value", encoding.encode(attribute.value())))
                        .toList());
    }

    /** The names are a string of JSON inside the JSON, as Hadoop has it. */
    private static Response attributeNames(List<XAttr> attributes) throws IOException {
        return Replies.json(
                "XAttrNames",
                JSON.std.asString(attributes.stream()
                        .map(attribute -> attribute.name().toString())
                        .toList()));
    }

    private static Response checkAccess(Call call) throws IOException {
        String action = call.query().required("fsaction");
        if (!action.matches("[r-][w-][x-]")) {
            throw Query.invalid("fsaction", "'" + action + "' is not of the form rwx or r--");
        }
        call.files()
                .checkAccess(
                        call.path(),
                        Integer.parseInt(action.replaceAll("[rwx]", "1").replace('-', '0'), 2));
        return Replies.done();
    }
}
