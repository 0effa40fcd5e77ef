package org.minihadoop.dfs.web;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.stream.Collectors;
import org.minihadoop.common.error.ClusterException;
import org.minihadoop.common.error.ErrorCode;
import org.minihadoop.dfs.protocol.FsPath;
import org.minihadoop.dfs.protocol.Mode;

/** A request's parameters. Their names are in any letter case, and an empty value counts as none. */
final class Query {
    /** Ignoring one of these would run the request as the wrong user, or store the file in the wrong way. */
    private static final List<String> UNSUPPORTED =
            List.of("doas", "delegation", "storagepolicy", "storagetype", "ecpolicy");

    private final Map<String, List<String>> values = new HashMap<>();

    Query(Map<String, List<String>> parameters) throws ClusterException {
        parameters.forEach((name, given) -> given.stream()
                .filter(value -> !value.isEmpty())
                .forEach(value -> values.computeIfAbsent(name.toLowerCase(Locale.ROOT), none -> new ArrayList<>())
                        .add(value)));
        for (String name : UNSUPPORTED) {
            if (values.containsKey(name)) {
                throw invalid(name, "MiniHadoop does not support it");
            }
        }
    }

    /** In Hadoop's words, which its client looks for to tell that an operation is missing. */
    static ClusterException invalid(String name, String why) {
        return new ClusterException(
                ErrorCode.ILLEGAL_ARGUMENT, "Invalid value for webhdfs parameter \"" + name + "\": " + why + ".");
    }

    List<String> all(String name) {
        return values.getOrDefault(name, List.of());
    }

    Optional<String> text(String name) {
        return all(name).stream().findFirst();
    }

    String required(String name) throws ClusterException {
        return text(name).orElseThrow(() -> invalid(name, "it is missing"));
    }

    /** A comma-separated list. */
    List<String> list(String name) {
        return text(name).map(value -> List.of(value.split(",", -1))).orElse(List.of());
    }

    /** A list of flags in upper case, each one of those allowed. */
    Set<String> flags(String name, String... allowed) throws ClusterException {
        Set<String> flags = list(name).stream()
                .map(flag -> flag.strip().toUpperCase(Locale.ROOT))
                .collect(Collectors.toSet());
        if (!List.of(allowed).containsAll(flags)) {
            throw invalid(name, "it may hold only " + String.join(", ", allowed));
        }
        return flags;
    }

    boolean bool(String name, boolean fallback) throws ClusterException {
        return text(name).isEmpty() ? fallback : flags(name, "TRUE", "FALSE").contains("TRUE");
    }

    OptionalLong number(String name, long least, long most) throws ClusterException {
        String text = text(name).orElse("null");
        if (text.equals("null")) {
            return OptionalLong.empty();
        }
        try {
            long number = Long.parseLong(text);
            if (number >= least && number <= most) {
                return OptionalLong.of(number);
            }
        } catch (NumberFormatException e) {
            // Refused below, in the same words as a number out of range.
        }
        throw invalid(name, "'" + text + "' is not a whole number from " + least + " to " + most);
    }

    /** A length or an offset. */
    OptionalLong bytes(String name) throws ClusterException {
        return number(name, 0, Long.MAX_VALUE);
    }

    OptionalLong replication() throws ClusterException {
        return number("replication", 1, Short.MAX_VALUE);
    }

    Mode permission(int fallback) throws ClusterException {
        String octal = text("permission").orElse(Integer.toOctalString(fallback));
        if (!octal.matches("0*1?[0-7]{1,3}")) {
            throw invalid("permission", "'" + octal + "' is not an octal mode from 0 to 1777");
        }
        return new Mode(Integer.parseInt(octal, 8));
    }

    FsPath path(String name) throws ClusterException {
        return FsPath.parse(required(name));
    }
}
