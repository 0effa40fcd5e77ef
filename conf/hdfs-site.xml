<?xml version="1.0" encoding="UTF-8"?>
<!--
  Settings for the file system, each shown with its default. To change one, take it out of its comment.
  A cluster from scripts/cluster reads DIR/conf instead, and takes -D key=value.
-->
<configuration>

  <!-- ===== Clients ===== -->

  <!-- How many copies of each block a new file gets.
  <property><name>dfs.replication</name><value>3</value></property> -->

  <!-- The block size of a new file: a multiple of dfs.bytes-per-checksum.
  <property><name>dfs.blocksize</name><value>128m</value></property> -->

  <!-- How written data is summed: CRC32C, CRC32 or NULL.
  <property><name>dfs.checksum.type</name><value>CRC32C</value></property> -->

  <!-- How many bytes each sum covers.
  <property><name>dfs.bytes-per-checksum</name><value>512</value></property> -->

  <!-- A whole file's checksum: MD5MD5CRC, or COMPOSITE_CRC, which does not depend on the block size.
  <property><name>dfs.checksum.combine.mode</name><value>MD5MD5CRC</value></property> -->

  <!-- How many milliseconds a DataNode may be silent before the client turns to another.
  <property><name>dfs.client.socket-timeout</name><value>60000</value></property> -->

  <!-- When a writer asks for a node in the place of one that failed: NEVER, ALWAYS, or DEFAULT, which is when the
       replication is 3 or more and either half the nodes are lost or the block has been flushed or appended to.
  <property><name>dfs.client.block.write.replace-datanode-on-failure.policy</name><value>DEFAULT</value></property> -->

  <!-- Whether a writer goes on with fewer nodes if it gets no other. Hadoop's client needs this set to do so.
  <property><name>dfs.client.block.write.replace-datanode-on-failure.best-effort</name><value>true</value></property> -->

  <!-- How long a client waits for a NameNode that has answered it before and is restarting.
  <property><name>minihadoop.client.namenode.patience</name><value>60s</value></property> -->

  <!-- How often a client with open files renews its lease and keeps its idle pipelines alive.
  <property><name>minihadoop.client.lease.renew-interval</name><value>10s</value></property> -->

  <!-- ===== NameNode ===== -->

  <!-- Where the NameNode serves WebHDFS.
  <property><name>dfs.namenode.http-address</name><value>127.0.0.1:9870</value></property> -->

  <!-- Where the metadata is kept. With several, separated by commas, each holds a whole copy.
  <property><name>dfs.namenode.name.dir</name><value>${hadoop.tmp.dir}/dfs/name</value></property> -->

  <!-- Where the NameNode listens, if not at the host and port of fs.defaultFS.
  <property><name>dfs.namenode.rpc-address</name><value></value></property> -->

  <!-- An image is saved after this many edits.
  <property><name>dfs.namenode.checkpoint.txns</name><value>100000</value></property> -->

  <!-- An image is saved after this long, if there has been an edit.
  <property><name>dfs.namenode.checkpoint.period</name><value>3600s</value></property> -->

  <!-- How many images are kept, with the edits since the oldest.
  <property><name>dfs.namenode.num.checkpoints.retained</name><value>2</value></property> -->

  <!-- Where the SecondaryNameNode keeps its copy. Put it on another disk or machine.
  <property><name>dfs.namenode.checkpoint.dir</name><value>${hadoop.tmp.dir}/dfs/namesecondary</value></property> -->

  <!-- How often the SecondaryNameNode fetches new edits.
  <property><name>minihadoop.secondary.follow.interval</name><value>1s</value></property> -->

  <!-- How often a DataNode tells the NameNode that it is alive. Give both the same value.
  <property><name>dfs.heartbeat.interval</name><value>3s</value></property> -->

  <!-- A DataNode that is silent this long is avoided. Unless set, it is three heartbeats.
  <property><name>dfs.namenode.stale.datanode.interval</name><value>9s</value></property> -->

  <!-- A DataNode is dead after twice this plus ten heartbeats.
  <property><name>dfs.namenode.heartbeat.recheck-interval</name><value>15s</value></property> -->

  <!-- How many copies one DataNode sends at a time, to heal or to balance.
  <property><name>dfs.namenode.replication.max-streams</name><value>2</value></property> -->

  <!-- The share of blocks that must be reported before safe mode ends.
  <property><name>dfs.namenode.safemode.threshold-pct</name><value>0.999</value></property> -->

  <!-- How long after a start, or the latest full report since, calls and healing wait for more DataNodes.
  <property><name>minihadoop.namenode.startup.grace</name><value>10s</value></property> -->

  <!-- A file of the DataNodes that may join, as host or host:port. With none, all may.
  <property><name>dfs.hosts</name><value></value></property> -->

  <!-- A file of the DataNodes to decommission.
  <property><name>dfs.hosts.exclude</name><value></value></property> -->

  <!-- Another client may take the file of a writer that is silent this long.
  <property><name>minihadoop.namenode.lease.soft-limit</name><value>60s</value></property> -->

  <!-- The NameNode closes the files of a writer that is silent this long.
  <property><name>dfs.namenode.lease-hard-limit-sec</name><value>1200</value></property> -->

  <!-- With false, every caller who is let in is a superuser.
  <property><name>dfs.permissions.enabled</name><value>true</value></property> -->

  <!-- Its members are superusers, as is the OS user that runs the NameNode.
  <property><name>dfs.permissions.superusergroup</name><value>supergroup</value></property> -->

  <!-- A read updates an access time older than this many milliseconds; 0 means never.
  <property><name>dfs.namenode.accesstime.precision</name><value>3600000</value></property> -->

  <!-- The most bytes in one name.
  <property><name>dfs.namenode.fs-limits.max-component-length</name><value>255</value></property> -->

  <!-- The smallest block size that a file may have.
  <property><name>dfs.namenode.fs-limits.min-block-size</name><value>1m</value></property> -->

  <!-- The most blocks in one file.
  <property><name>dfs.namenode.fs-limits.max-blocks-per-file</name><value>10000</value></property> -->

  <!-- The most extended attributes on one file or directory.
  <property><name>dfs.namenode.fs-limits.max-xattrs-per-inode</name><value>32</value></property> -->

  <!-- The most bytes in the name and value of an extended attribute.
  <property><name>dfs.namenode.fs-limits.max-xattr-size</name><value>16384</value></property> -->

  <!-- The highest replication that a file may have.
  <property><name>dfs.replication.max</name><value>512</value></property> -->

  <!-- ===== DataNode ===== -->

  <!-- Where a DataNode serves the bytes of WebHDFS.
  <property><name>dfs.datanode.http.address</name><value>127.0.0.1:9864</value></property> -->
  <!-- Where replicas are kept: one directory for each disk, with commas between.
  <property><name>dfs.datanode.data.dir</name><value>${hadoop.tmp.dir}/dfs/data</value></property> -->
  <!-- The room on each of those disks that is left to other programs.
  <property><name>dfs.datanode.du.reserved</name><value>256m</value></property> -->
  <!-- Where blocks are read and written. Port 0 is any free one.
  <property><name>dfs.datanode.address</name><value>127.0.0.1:9866</value></property> -->
  <!-- Where readers ask how long an open block has become.
  <property><name>dfs.datanode.ipc.address</name><value>127.0.0.1:9867</value></property> -->
  <!-- The host by which others reach this node, if that is not the one in dfs.datanode.address.
  <property><name>dfs.datanode.hostname</name><value></value></property> -->
  <!-- The most reads, writes and copies at once. They are not threads here.
  <property><name>dfs.datanode.max.transfer.threads</name><value>4096</value></property> -->
  <!-- How long a client may neither send nor take a byte in mid-block.
  <property><name>dfs.datanode.socket.write.timeout</name><value>480000</value></property> -->
  <!-- Bytes a second that this node sends to replace lost replicas or for the balancer; 0 for no limit.
  <property><name>dfs.datanode.data.transfer.bandwidthPerSec</name><value>100m</value></property> -->
  <!-- The time between full reports. Each change is reported at once.
  <property><name>dfs.blockreport.intervalMsec</name><value>21600000</value></property> -->
  <!-- How often the scanner starts checking every replica.
  <property><name>dfs.datanode.scan.period.hours</name><value>504</value></property> -->
  <!-- Bytes a second that the scanner reads from each directory; 0 turns it off.
  <property><name>dfs.block.scanner.volume.bytes.per.second</name><value>1m</value></property> -->

</configuration>
