package org.minihadoop.common.rpc;

import com.google.protobuf.ByteString;
import java.io.IOException;
import javax.security.sasl.SaslException;
import javax.security.sasl.SaslServer;
import org.jspecify.annotations.Nullable;
import org.minihadoop.common.error.ClusterException;
import org.minihadoop.common.error.ErrorCode;
import org.minihadoop.common.security.CallerCheck;
import org.minihadoop.common.security.Claims;
import org.minihadoop.common.security.Principal;
import org.minihadoop.common.wire.SaslStepProto;
import org.minihadoop.common.wire.SaslStepProto.Offer;
import org.minihadoop.common.wire.SaslStepProto.State;

/**
 * The server's side of SASL. A stock client starts it whenever it holds any token at all, so the offer includes going
 * on by name, which the caller check then judges.
 */
final class SaslResponder {
    private static final String BY_NAME = "SIMPLE";

    private final CallerCheck callerCheck;
    private @Nullable SaslServer digest;
    private @Nullable Principal tokenHolder;

    SaslResponder(CallerCheck callerCheck) {
        this.callerCheck = callerCheck;
    }

    /** The next step, or null where the client expects none. */
    @Nullable
    SaslStepProto answer(SaslStepProto step) throws IOException {
        if (step.getState() == State.NEGOTIATE && digest == null) {
            digest = DigestMd5.server(callerCheck.secret());
            return offers(digest.evaluateResponse(new byte[0]));
        }
        if (step.getState() != State.INITIATE || step.getOffersCount() != 1 || tokenHolder != null) {
            throw new ClusterException(
                    ErrorCode.MALFORMED_REQUEST,
                    "The SASL step " + step.getState().name() + " is out of order.");
        }
        String method = step.getOffers(0).getMethod();
        if (method.equals(BY_NAME)) {
            return null;
        }
        if (!method.equals(DigestMd5.METHOD) || digest == null) {
            throw new ClusterException(
                    ErrorCode.ACCESS_DENIED, "Authentication by " + method + " was not offered. Use a token.");
        }
        return verify(digest, step.getToken().toByteArray());
    }

    /** Null unless the client has proved that it holds a token. */
    @Nullable
    Principal tokenHolder() {
        return tokenHolder;
    }

    private SaslStepProto verify(SaslServer server, byte[] response) throws ClusterException {
        byte[] proof;
        try {
            proof = server.evaluateResponse(response);
        } catch (SaslException | IllegalArgumentException e) {
            throw Claims.foreign();
        }
        Claims claims = Claims.decode(DigestMd5.decode(server.getAuthorizationID()));
        claims.requireUnexpired(callerCheck.clock().millis());
        tokenHolder = Principal.holderOf(claims);
        return SaslStepProto.newBuilder()
                .setState(State.SUCCESS)
                .setToken(ByteString.copyFrom(proof))
                .build();
    }

    private static SaslStepProto offers(byte[] challenge) {
        return SaslStepProto.newBuilder()
                .setState(State.NEGOTIATE)
                .addOffers(Offer.newBuilder()
                        .setMethod(DigestMd5.METHOD)
                        .setMechanism(DigestMd5.MECHANISM)
                        .setProtocol("")
                        .setServerId(DigestMd5.SERVER_ID)
                        .setChallenge(ByteString.copyFrom(challenge)))
                .addOffers(Offer.newBuilder().setMethod(BY_NAME).setMechanism(""))
                .build();
    }
}
