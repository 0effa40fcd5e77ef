package org.minihadoop.shell.hdfs;

import java.io.IOException;
import java.util.Optional;
import org.minihadoop.common.error.BadInputException;
import org.minihadoop.common.settings.Addresses;
import org.minihadoop.common.settings.Settings;
import org.minihadoop.dfs.heartbeat.NameNodeAddress;
import org.minihadoop.shell.command.Arguments;
import org.minihadoop.shell.command.Command;
import org.minihadoop.shell.command.ExitCodes;
import org.minihadoop.shell.command.Session;
import org.minihadoop.shell.command.Spelling;
import org.minihadoop.shell.command.Syntax;
import org.minihadoop.shell.command.UsageException;
import org.minihadoop.shell.hadoop.KnownSettings;

final class GetconfCommand implements Command {
    @Override
    public Syntax syntax() {
        return Syntax.of("getconf", "Print something from the settings.")
                .option("-confKey", "KEY", "The value of a setting, or its default.")
                .flag("-namenodes", "The NameNode's host.")
                .flag("-nnRpcAddresses", "The NameNode's host and port.")
                .flag("-secondaryNameNodes", "The host of dfs.namenode.secondary.http-address.")
                .flag("-includeFile", "The file of the DataNodes that may join.")
                .flag("-excludeFile", "The file of the DataNodes that are to leave.");
    }

    @Override
    public Optional<ExitCodes> exitCodes() {
        return Optional.of(ExitCodes.ADMIN_COMMANDS);
    }

    @Override
    public int run(Arguments arguments, Session session) throws IOException {
        if (arguments.options().size() != 1) {
            throw new UsageException("Give exactly one option");
        }
        Settings settings = session.loadSettings();
        String option = arguments.options().keySet().iterator().next();
        session.out()
                .line(
                        switch (option) {
                            case "-namenodes" ->
                                NameNodeAddress.from(settings).address().getHostString();
                            case "-nnRpcAddresses" ->
                                Addresses.format(NameNodeAddress.from(settings).address());
                            case "-secondaryNameNodes" ->
                                settings.address("dfs.namenode.secondary.http-address", "127.0.0.1:9868")
                                        .getHostString();
                            case "-includeFile" -> value(settings, "dfs.hosts");
                            case "-excludeFile" -> value(settings, "dfs.hosts.exclude");
                            default -> value(settings, arguments.value(option).orElseThrow());
                        });
        return 0;
    }

    private static String value(Settings settings, String key) throws IOException {
        Settings withDefaults = Settings.of(KnownSettings.load().defaults()).with(settings.asMap());
        if (!withDefaults.asMap().containsKey(key)) {
            throw new BadInputException("Configuration " + key + " is missing"
                    + Spelling.suggestion(key, withDefaults.asMap().keySet()));
        }
        return withDefaults.optional(key).orElse("");
    }
}
