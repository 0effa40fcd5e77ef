package org.minihadoop.common.security;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.BufferedReader;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.StringTokenizer;

/** Reads the kernel's socket tables. Where there are none, nobody is recognised. */
final class LinuxSocketOwners implements SocketOwners {
    /** A closing socket is listed as root's, whoever had it, so no other state will do. */
    private static final String ESTABLISHED = "01";

    private static final int COLUMNS_BETWEEN_STATE_AND_USER = 3;
    private static final HexFormat HEX = HexFormat.of().withUpperCase();

    private record Table(Path file, int addressBytes) {}

    // A JVM's sockets are in the IPv6 table even when they carry IPv4, and most callers are JVMs.
    private static final List<Table> TABLES =
            List.of(new Table(Path.of("/proc/net/tcp6"), 16), new Table(Path.of("/proc/net/tcp"), 4));

    @Override
    public boolean isOurs(InetSocketAddress client, InetSocketAddress server) throws IOException {
        for (Table table : TABLES) {
            if (Files.exists(table.file()) && client.getAddress().getAddress().length <= table.addressBytes()) {
                String socket = " " + spell(client, table) + " " + spell(server, table) + " " + ESTABLISHED + " ";
                if (listsAsOurs(table, socket)) {
                    return true;
                }
            }
        }
        return false;
    }

    private static boolean listsAsOurs(Table table, String socket) throws IOException {
        try (BufferedReader lines = Files.newBufferedReader(table.file(), US_ASCII)) {
            for (String line = lines.readLine(); line != null; line = lines.readLine()) {
                int start = line.indexOf(socket);
                if (start >= 0) {
                    return userIn(line.substring(start + socket.length())) == ourUser();
                }
            }
        }
        return false;
    }

    private static int userIn(String columnsAfterState) {
        StringTokenizer columns = new StringTokenizer(columnsAfterState);
        for (int i = 0; i < COLUMNS_BETWEEN_STATE_AND_USER; i++) {
            columns.nextToken();
        }
        return Integer.parseUnsignedInt(columns.nextToken());
    }

    /** A directory, unlike the files in it, stays the effective user's even if the process is marked undumpable. */
    private static int ourUser() throws IOException {
        return (Integer) Files.getAttribute(Path.of("/proc/self"), "unix:uid");
    }

    /** An address as the table prints it: 32-bit words in the machine's byte order, then the port. */
    private static String spell(InetSocketAddress address, Table table) {
        byte[] raw = address.getAddress().getAddress();
        ByteBuffer words = ByteBuffer.allocate(table.addressBytes()).order(ByteOrder.nativeOrder());
        words.put(table.addressBytes() - raw.length, raw);
        if (raw.length < table.addressBytes()) {
            words.putShort(10, (short) 0xFFFF); // Marks an IPv4 address inside an IPv6 one.
        }
        StringBuilder text = new StringBuilder();
        while (words.hasRemaining()) {
            text.append(HEX.toHexDigits(words.getInt()));
        }
        return text.append(':')
                .append(HEX.toHexDigits((short) address.getPort()))
                .toString();
    }
}
