package org.minihadoop.common.http;

import io.netty.handler.codec.http.HttpRequest;
import java.io.IOException;
import java.io.InputStream;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.function.Function;
import org.minihadoop.common.error.BadInputException;
import org.minihadoop.common.error.ClusterException;
import org.minihadoop.common.error.ErrorCode;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Finds the route for each request of one connection, checks the caller and turns a failure into an answer. */
final class Router {
    private static final Logger LOG = LoggerFactory.getLogger(Router.class);

    private final List<Route> routes;
    private final HttpCallers callers;

    Router(List<Route> routes, HttpCallers callers) {
        this.routes = routes;
        this.callers = callers;
    }

    Response answer(HttpRequest head, InetSocketAddress localAddress, InputStream body) {
        Function<ClusterException, Response> refuse = Response::refusal;
        try {
            if (head.decoderResult().isFailure()) {
                throw new BadInputException(
                        "The request is not HTTP, or its address is over " + HttpServer.LONGEST_REQUEST_LINE_BYTES
                                + " bytes, or its headers are over " + HttpServer.LONGEST_HEADERS_BYTES + ".");
            }
            Request request = new Request(head, localAddress, body);
            Route route = routeFor(request);
            refuse = route.refusal();
            if (route.tokenKind().isPresent()) {
                request.admit(callers.admit(request, route.tokenKind().get()));
            }
            return route.handler().handle(request);
        } catch (IOException | RuntimeException failure) {
            ClusterException refusal = ClusterException.from(failure);
            if (refusal.is(ErrorCode.INTERNAL)) {
                LOG.error("A request failed", failure);
            }
            return refuse.apply(refusal);
        }
    }

    private Route routeFor(Request request) throws ClusterException {
        boolean isKnownPath = false;
        for (Route route : routes) {
            if (route.covers(request.path())) {
                if (route.method().equals(request.method())) {
                    return route;
                }
                isKnownPath = true;
            }
        }
        throw isKnownPath
                ? new ClusterException(ErrorCode.NO_SUCH_METHOD, "This address does not take " + request.method() + ".")
                : new ClusterException(ErrorCode.FILE_NOT_FOUND, "There is nothing at this address.");
    }
}
