package org.minihadoop.common.rpc;

import com.google.protobuf.ByteString;
import java.io.IOException;
import javax.security.sasl.SaslClient;
import javax.security.sasl.SaslException;
import org.minihadoop.common.error.ClusterException;
import org.minihadoop.common.error.ErrorCode;
import org.minihadoop.common.security.Token;
import org.minihadoop.common.wire.SaslStepProto;
import org.minihadoop.common.wire.SaslStepProto.Offer;
import org.minihadoop.common.wire.SaslStepProto.State;

/** The client's side of SASL: proves that it holds a token without sending its password. */
final class SaslInitiator {
    @FunctionalInterface
    interface Exchange {
        SaslStepProto send(SaslStepProto step) throws IOException;
    }

    private SaslInitiator() {}

    /** Returns false if the server takes no tokens, as an Apache daemon with security off may say. */
    static boolean authenticate(Token token, Exchange server) throws IOException {
        SaslStepProto offers =
                server.send(SaslStepProto.newBuilder().setState(State.NEGOTIATE).build());
        if (offers.getState() == State.SUCCESS) {
            return false;
        }
        Offer offer = digestOffer(offers);
        try {
            SaslClient digest = DigestMd5.client(token, offer.getProtocol(), offer.getServerId());
            SaslStepProto outcome = server.send(SaslStepProto.newBuilder()
                    .setState(State.INITIATE)
                    .setToken(ByteString.copyFrom(
                            digest.evaluateChallenge(offer.getChallenge().toByteArray())))
                    .addOffers(offer.toBuilder().clearChallenge())
                    .build());
            digest.evaluateChallenge(outcome.getToken().toByteArray());
            if (!digest.isComplete()) {
                throw new SaslException("it gave no proof");
            }
        } catch (SaslException e) {
            throw new ClusterException(
                    ErrorCode.ACCESS_DENIED,
                    "The server did not show that it knows the " + token + ": " + e.getMessage(),
                    e);
        }
        return true;
    }

    private static Offer digestOffer(SaslStepProto offers) throws ClusterException {
        for (Offer offer : offers.getOffersList()) {
            if (offer.getMethod().equals(DigestMd5.METHOD)
                    && offer.getMechanism().equals(DigestMd5.MECHANISM)) {
                return offer;
            }
        }
        throw new ClusterException(
                ErrorCode.UNSUPPORTED,
                "The server takes no DIGEST-MD5 tokens, and MiniHadoop does not support Kerberos.");
    }
}
