package org.minihadoop.yarn.resourcemanager.service;

import static java.util.concurrent.TimeUnit.SECONDS;

import org.minihadoop.common.daemon.Futures;
import org.minihadoop.common.http.Response;
import org.minihadoop.common.http.Route;

/** {@code /health}, for probes. Anyone may ask, since it tells only whether the event thread takes calls. */
public final class HealthRoute {
    private static final int LONGEST_WAIT_SECONDS = 5;

    private HealthRoute() {}

    public static Route of(EventLoop loop) {
        return Route.selfChecked(
                "GET",
                "/health",
                request -> Futures.await(loop.call(manager -> Response.text(200, "OK\n"))
                        .completeOnTimeout(
                                Response.text(503, "The ResourceManager is not taking calls. See its log.\n"),
                                LONGEST_WAIT_SECONDS,
                                SECONDS)));
    }
}
