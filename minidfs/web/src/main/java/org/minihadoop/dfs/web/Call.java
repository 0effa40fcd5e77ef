package org.minihadoop.dfs.web;

import org.minihadoop.common.http.Request;
import org.minihadoop.dfs.client.DfsFileSystem;
import org.minihadoop.dfs.protocol.FsPath;

/** One request, with a client that has the caller's rights. */
record Call(Operation operation, Request request, Query query, DfsFileSystem files) {
    FsPath path() {
        return FsPath.ROOT.resolve(request.path().substring(WebHdfs.ROOT.length()));
    }
}
