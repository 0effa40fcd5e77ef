package org.minihadoop.common.security;

/** What a client presents when it opens one connection. */
public sealed interface Login {
    /** A bare name, which our daemons believe only from their own OS user on loopback. */
    record ByName(String user) implements Login {}

    record WithToken(Token token) implements Login {}

    static Login byName(String user) {
        return new ByName(user);
    }

    static Login withToken(Token token) {
        return new WithToken(token);
    }
}
