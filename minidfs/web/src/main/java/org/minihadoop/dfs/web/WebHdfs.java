package org.minihadoop.dfs.web;

import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import org.minihadoop.common.http.HttpServer;
import org.minihadoop.common.http.Request;
import org.minihadoop.common.http.Response;
import org.minihadoop.common.http.Route;
import org.minihadoop.common.security.TokenKind;
import org.minihadoop.dfs.client.Delegates;
import org.minihadoop.dfs.client.Delegates.Delegate;

/** The two halves of WebHDFS: the NameNode answers for names, and sends whoever wants bytes on to a DataNode. */
public final class WebHdfs {
    static final String ROOT = "/webhdfs/v1";

    /** Answers one call, through a client that stays open until the answer has been sent. */
    @FunctionalInterface
    private interface Half {
        Response answer(Call call) throws IOException;
    }

    private WebHdfs() {}

    public static HttpServer ofNameNode(Delegates delegates) {
        return new HttpServer("namenode-http", routes(delegates, call -> switch (call.operation()
                .kind()) {
            case QUESTION -> Questions.answer(call);
            case CHANGE -> Changes.make(call);
            case TRANSFER -> new Redirects(delegates).toDataNode(call);
        }));
    }

    public static HttpServer ofDataNode(Delegates delegates) {
        return new HttpServer(
                "datanode-http", routes(delegates, call -> Transfers.carryOut(call, delegates.settings())));
    }

    private static List<Route> routes(Delegates delegates, Half half) {
        Route.Handler handler = request -> serve(request, delegates, half);
        return Stream.of("GET", "PUT", "POST", "DELETE")
                .flatMap(method -> Stream.of(ROOT, ROOT + "/")
                        .map(path -> Route.forUsers(method, path, TokenKind.DFS_USER, handler)))
                .map(route -> route.refusingWith(Replies::failure))
                .toList();
    }

    private static Response serve(Request request, Delegates delegates, Half half) throws IOException {
        Query query = new Query(request.parameters());
        Operation operation = Operation.of(request.method(), query.required("op"));
        Delegate delegate = delegates.of(request.caller().user());
        try {
            return half.answer(new Call(operation, request, query, delegate.files()))
                    .thenClose(delegate);
        } catch (IOException | RuntimeException failure) {
            delegate.close();
            throw failure;
        }
    }
}
