package org.minihadoop.dfs.namenode.namespace;

import java.io.IOException;
import java.time.Duration;
import java.util.Optional;
import org.minihadoop.common.rpc.CallId;
import org.minihadoop.dfs.namenode.store.Codec;
import org.minihadoop.dfs.namenode.store.Key;
import org.minihadoop.dfs.namenode.store.Rows;
import org.minihadoop.dfs.namenode.store.Store;
import org.minihadoop.dfs.namenode.store.Table;

/**
 * The calls that have taken effect, with the inode that each was about. They are filed by ten-minute period, so that
 * a whole period can be dropped at once, and a call is found for at least ten minutes.
 */
public final class RetryCache {
    private static final long PERIOD_MILLIS = Duration.ofMinutes(10).toMillis();
    private static final Table<Long> CALLS = new Table<>('R', Codec.NUMBER, false);

    static final Codec<CallId> CALL_CODEC = new Codec<>(
            (out, call) ->
                    out.number(call.clientHigh()).number(call.clientLow()).number(call.number()),
            in -> new CallId(in.number(), in.number(), in.integer()));

    private RetryCache() {}

    public static void dropExpired(Store store, long nowMillis) throws IOException {
        store.removeRange(CALLS.key(0), CALLS.key(Math.max(0, nowMillis / PERIOD_MILLIS - 1)));
    }

    static Optional<Long> recall(Rows rows, CallId call, long nowMillis) {
        return rows.get(key(call, nowMillis)).or(() -> rows.get(key(call, nowMillis - PERIOD_MILLIS)));
    }

    static Key<Long> key(CallId call, long millis) {
        return CALLS.key(millis / PERIOD_MILLIS, CALL_CODEC.encode(call));
    }
}
