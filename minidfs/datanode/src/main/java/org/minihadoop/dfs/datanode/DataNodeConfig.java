package org.minihadoop.dfs.datanode;

import static java.util.concurrent.TimeUnit.HOURS;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.minihadoop.common.rpc.ListenAddress;
import org.minihadoop.common.settings.Settings;
import org.minihadoop.dfs.datanode.membership.MembershipConfig;
import org.minihadoop.dfs.datanode.replica.BlockScanner;
import org.minihadoop.dfs.datanode.transfer.TransferConfig;

/**
 * All that a DataNode reads from its settings.
 *
 * @param reservedBytes of each directory's disk, left to other programs
 * @param hostName by which others reach this node, if that is not the address that it listens on
 */
record DataNodeConfig(
        List<Path> directories,
        long reservedBytes,
        Optional<String> hostName,
        ListenAddress rpcAddress,
        ListenAddress httpAddress,
        TransferConfig transfer,
        MembershipConfig membership,
        BlockScanner.Pace scanPace) {
    private static final long MIB = 1024 * 1024;

    static DataNodeConfig from(Settings settings) {
        List<Path> directories = settings.paths(DataNode.DIRECTORIES_KEY, "${hadoop.tmp.dir}/dfs/data");
        if (directories.isEmpty()
                || directories.stream().map(Path::normalize).distinct().count() < directories.size()) {
            throw settings.invalid(DataNode.DIRECTORIES_KEY, "one or more different directories, with commas between");
        }
        return new DataNodeConfig(
                directories,
                settings.size("dfs.datanode.du.reserved", 256 * MIB),
                settings.optional("dfs.datanode.hostname"),
                ListenAddress.from(settings, "dfs.datanode.ipc.address", "127.0.0.1:9867"),
                ListenAddress.from(settings, "dfs.datanode.http.address", "127.0.0.1:9864"),
                TransferConfig.from(settings),
                MembershipConfig.from(settings),
                new BlockScanner.Pace(
                        settings.positiveDuration("dfs.datanode.scan.period.hours", HOURS, Duration.ofDays(21)),
                        settings.size("dfs.block.scanner.volume.bytes.per.second", MIB)));
    }
}
