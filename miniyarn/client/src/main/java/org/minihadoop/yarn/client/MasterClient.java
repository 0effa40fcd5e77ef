package org.minihadoop.yarn.client;

import java.io.IOException;
import java.time.Duration;
import java.util.Optional;
import java.util.Set;
import org.minihadoop.common.daemon.Futures;
import org.minihadoop.common.error.ClusterException;
import org.minihadoop.common.error.ErrorCode;
import org.minihadoop.common.rpc.RpcClient;
import org.minihadoop.common.rpc.RpcEndpoint;
import org.minihadoop.common.security.Credentials;
import org.minihadoop.common.security.Login;
import org.minihadoop.common.security.Token;
import org.minihadoop.common.security.TokenKind;
import org.minihadoop.common.settings.Settings;
import org.minihadoop.yarn.protocol.Allocation;
import org.minihadoop.yarn.protocol.ContainerId;
import org.minihadoop.yarn.protocol.MasterAddress;
import org.minihadoop.yarn.protocol.MasterProtos;
import org.minihadoop.yarn.protocol.MasterRegistration;
import org.minihadoop.yarn.protocol.Verdict;
import org.minihadoop.yarn.protocol.YarnProtocols;
import org.minihadoop.yarn.wire.AllocateRequestProto;
import org.minihadoop.yarn.wire.AllocateResponseProto;
import org.minihadoop.yarn.wire.FinishMasterRequestProto;
import org.minihadoop.yarn.wire.FinishMasterResponseProto;
import org.minihadoop.yarn.wire.HurryAllocateRequestProto;
import org.minihadoop.yarn.wire.NothingProto;
import org.minihadoop.yarn.wire.RegisterMasterRequestProto;
import org.minihadoop.yarn.wire.RegisterMasterResponseProto;

/**
 * A master's line to the ResourceManager. One thread calls {@link #awaitNews} in a loop, which is also the master's
 * heartbeat. Any thread may change what the master wants, and that is passed on at once. If the ResourceManager
 * restarts, the client waits for it, registers again and repeats what is still wanted.
 */
public final class MasterClient implements AutoCloseable {
    private static final Duration HURRY_TIMEOUT = Duration.ofSeconds(2);

    private final RpcClient rpc;
    private final RpcClient impatientRpc;
    private final NodeClient nodes = new NodeClient();
    private final Wishes wishes = new Wishes();
    private MasterAddress address = MasterAddress.UNKNOWN;
    private boolean isMiniHadoop;
    private boolean isCallHeldBack;
    private int responseId;
    private float progress;

    /** For an unmanaged master, whose token is in its application's report. */
    public MasterClient(Settings settings, Token masterToken) {
        RpcEndpoint endpoint = ResourceManagerEndpoint.of(settings, YarnProtocols.Port.SCHEDULER, YarnProtocols.MASTER);
        this.rpc = new RpcClient(endpoint, Login.withToken(masterToken));
        this.impatientRpc = new RpcClient(
                endpoint.withPatience(Duration.ZERO).withTimeout(HURRY_TIMEOUT), Login.withToken(masterToken));
    }

    /** For a master in a container, whose token is among its credentials. */
    public static MasterClient of(Settings settings, Credentials credentials) throws IOException {
        Optional<Token> token = credentials.token(TokenKind.APPLICATION_MASTER);
        if (token.isEmpty()) {
            throw new ClusterException(
                    ErrorCode.INVALID_TOKEN,
                    "This program is an application's master and has no master token. Submit it to YARN.");
        }
        return new MasterClient(settings, token.get());
    }

    /** Starts and stops the containers that this master is granted. */
    public NodeClient nodes() {
        return nodes;
    }

    public MasterRegistration register(MasterAddress newAddress) throws IOException {
        RegisterMasterRequestProto.Builder request = RegisterMasterRequestProto.newBuilder()
                .setHost(newAddress.host())
                .setRpcPort(newAddress.rpcPort())
                .setTrackingUrl(newAddress.trackingUrl());
        synchronized (this) {
            wishes.sayHeldIn(request);
        }
        RegisterMasterResponseProto reply =
                rpc.call("registerApplicationMaster", request.build(), RegisterMasterResponseProto.parser());
        nodes.addTokens(reply.getNodeTokensList());
        synchronized (this) {
            address = newAddress;
            isMiniHadoop = reply.getIsMinihadoop();
            responseId = 0;
            wishes.forgetWhatWasSaid();
        }
        return MasterProtos.fromProto(reply);
    }

    /** Replaces the demand at its priority. Each grant counts against it; one that crosses this call is surplus. */
    public void want(Demand demand) {
        change(() -> wishes.want(demand));
    }

    /** Gives a container back, stopping it if it runs. It is then reported as ended, like any other. */
    public void release(ContainerId id) {
        change(() -> wishes.release(id));
    }

    /** The hosts and racks on which to grant nothing. */
    public void setBlacklist(Set<String> places) {
        change(() -> wishes.setBlacklist(places));
    }

    /** From 0 to 1. It travels with the next call. */
    public synchronized void setProgress(float fraction) {
        progress = fraction;
    }

    /**
     * Passes on what is wanted and returns what has happened, waiting up to the limit for something to. It may return
     * sooner with nothing. {@link ErrorCode#ATTEMPT_NOT_FOUND} means that this attempt is over and must exit.
     */
    public Allocation awaitNews(Duration limit) throws IOException {
        AllocateResponseProto reply = whileRegistered(() -> allocate(limit));
        nodes.addTokens(reply.getNodeTokensList());
        Allocation news = MasterProtos.fromProto(reply);
        boolean mustPause;
        synchronized (this) {
            responseId = reply.getResponseId();
            wishes.hear(news);
            mustPause =
                    !isMiniHadoop && news.granted().isEmpty() && news.ended().isEmpty() && !limit.isZero();
        }
        if (mustPause) {
            ResourceManagerEndpoint.pauseBetweenPolls();
        }
        return news;
    }

    /** Returns once the outcome is stored. The cluster then stops every container but the master's own. */
    public void finish(Verdict verdict) throws IOException {
        FinishMasterRequestProto request = MasterProtos.toProto(verdict);
        while (!whileRegistered(() -> rpc.call("finishApplicationMaster", request, FinishMasterResponseProto.parser()))
                .getIsDone()) {
            ResourceManagerEndpoint.pauseBetweenPolls();
        }
    }

    /** Calls in progress fail, which is how the thread in {@link #awaitNews} is stopped. */
    @Override
    public void close() {
        rpc.close();
        impatientRpc.close();
        nodes.close();
    }

    private AllocateResponseProto allocate(Duration limit) throws IOException {
        AllocateRequestProto.Builder request =
                AllocateRequestProto.newBuilder().setWaitMillis(ResourceManagerEndpoint.waitMillis(limit));
        synchronized (this) {
            wishes.sayIn(request.setResponseId(responseId).setProgress(progress));
            isCallHeldBack = isMiniHadoop;
        }
        try {
            return rpc.call("allocate", request.build(), AllocateResponseProto.parser());
        } finally {
            synchronized (this) {
                isCallHeldBack = false;
            }
        }
    }

    private <R> R whileRegistered(Futures.Work<R> call) throws IOException {
        while (true) {
            try {
                return call.run();
            } catch (ClusterException refusal) {
                if (!refusal.is(ErrorCode.MASTER_NOT_REGISTERED)) {
                    throw refusal;
                }
                register(registeredAddress());
            }
        }
    }

    private synchronized MasterAddress registeredAddress() {
        return address;
    }

    private void change(Runnable change) {
        HurryAllocateRequestProto.Builder hurry;
        synchronized (this) {
            change.run();
            if (!isCallHeldBack || !wishes.hasUnsaid()) {
                return;
            }
            isCallHeldBack = false;
            hurry = HurryAllocateRequestProto.newBuilder().setResponseId(responseId);
        }
        try {
            impatientRpc.call("hurryAllocate", hurry.build(), NothingProto.parser());
        } catch (IOException ignored) {
            // The call that was held back meets the same trouble and reports it, or else returns in its own time.
        }
    }
}
