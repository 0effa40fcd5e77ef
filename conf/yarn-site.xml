<?xml version="1.0" encoding="UTF-8"?>
<!--
  Settings for the ResourceManager and NodeManagers, each shown with its default. To change one, take it out of its comment.
  A cluster from scripts/cluster reads DIR/conf instead, and takes -D key=value.
-->
<configuration>

  <!-- ===== ResourceManager ===== -->
  <!-- The host in the five addresses below.
  <property><name>yarn.resourcemanager.hostname</name><value>127.0.0.1</value></property> -->
  <!-- Where clients submit and follow applications.
  <property><name>yarn.resourcemanager.address</name><value>${yarn.resourcemanager.hostname}:8032</value></property> -->
  <!-- Where masters ask for containers.
  <property><name>yarn.resourcemanager.scheduler.address</name><value>${yarn.resourcemanager.hostname}:8030</value></property> -->
  <!-- Where NodeManagers report.
  <property><name>yarn.resourcemanager.resource-tracker.address</name><value>${yarn.resourcemanager.hostname}:8031</value></property> -->
  <!-- Where yarn rmadmin calls.
  <property><name>yarn.resourcemanager.admin.address</name><value>${yarn.resourcemanager.hostname}:8033</value></property> -->
  <!-- Where /health is served.
  <property><name>yarn.resourcemanager.webapp.address</name><value>${yarn.resourcemanager.hostname}:8088</value></property> -->
  <!-- How long a client or master waits for a ResourceManager that has gone away in mid-work.
  <property><name>yarn.resourcemanager.connect.max-wait.ms</name><value>900000</value></property> -->
  <!-- Where applications are kept across restarts.
  <property><name>minihadoop.resourcemanager.store.dir</name><value>${hadoop.tmp.dir}/yarn/resourcemanager</value></property> -->
  <!-- Where capacity-scheduler.xml is. The commands set it to the directory of this file.
  <property><name>minihadoop.conf.dir</name><value></value></property> -->
  <!-- True, which hides applications from other users, is refused. The lists of who may submit and kill always hold.
  <property><name>yarn.acl.enable</name><value>false</value></property> -->
  <!-- How many ended applications are remembered.
  <property><name>yarn.resourcemanager.max-completed-applications</name><value>1000</value></property> -->
  <!-- How many failures of its master fail an application that names no number itself.
  <property><name>yarn.resourcemanager.am.max-attempts</name><value>2</value></property> -->
  <!-- The highest number that an application may name.
  <property><name>yarn.resourcemanager.am.global.max-attempts</name><value>100</value></property> -->
  <!-- The silence after which a master has failed.
  <property><name>yarn.am.liveness-monitor.expiry-interval-ms</name><value>600000</value></property> -->
  <!-- The silence after which a node is lost.
  <property><name>yarn.nm.liveness-monitor.expiry-interval-ms</name><value>12000</value></property> -->
  <!-- How long a granted container may go unstarted.
  <property><name>yarn.resourcemanager.rm.container-allocation.expiry-interval-ms</name><value>600000</value></property> -->
  <!-- Higher priorities are lowered to this.
  <property><name>yarn.cluster.max-application-priority</name><value>2147483647</value></property> -->
  <!-- A container's memory is rounded up to a multiple of this.
  <property><name>yarn.scheduler.minimum-allocation-mb</name><value>128</value></property> -->
  <!-- The most memory for one container, if a node has that much.
  <property><name>yarn.scheduler.maximum-allocation-mb</name><value>1048576</value></property> -->
  <!-- The most virtual cores for one container.
  <property><name>yarn.scheduler.maximum-allocation-vcores</name><value>1024</value></property> -->
  <!-- How long a request holds out for its hosts, and then as long again for its racks.
  <property><name>minihadoop.scheduler.locality-wait</name><value>250ms</value></property> -->
  <!-- Whether containers are preempted to give a queue its guarantee.
  <property><name>yarn.resourcemanager.scheduler.monitor.enable</name><value>true</value></property> -->
  <!-- The time from warning a master to taking its container.
  <property><name>yarn.resourcemanager.monitor.capacity.preemption.max_wait_before_kill</name><value>15000</value></property> -->
  <!-- A file of the hosts (or host:port) that may be nodes. Unset, any may.
  <property><name>yarn.resourcemanager.nodes.include-path</name><value></value></property> -->
  <!-- A file of those that may not. yarn rmadmin -refreshNodes reads both again.
  <property><name>yarn.resourcemanager.nodes.exclude-path</name><value></value></property> -->
  <!-- How long a drained node may take over its work; -1 for no limit.
  <property><name>yarn.resourcemanager.nodemanager-graceful-decommission-timeout-secs</name><value>3600</value></property> -->

  <!-- ===== NodeManager ===== -->
  <!-- The host in the two addresses below.
  <property><name>yarn.nodemanager.hostname</name><value>127.0.0.1</value></property> -->
  <!-- Where masters start containers; also the name of the node. Port 0 is any free one.
  <property><name>yarn.nodemanager.address</name><value>${yarn.nodemanager.hostname}:0</value></property> -->
  <!-- Where logs are served.
  <property><name>yarn.nodemanager.webapp.address</name><value>${yarn.nodemanager.hostname}:8042</value></property> -->
  <!-- Where map output is served.
  <property><name>mapreduce.shuffle.port</name><value>13562</value></property> -->
  <!-- No other auxiliary service exists.
  <property><name>yarn.nodemanager.aux-services</name><value>mapreduce_shuffle</value></property> -->
  <!-- The longest time between reports. No work waits for one.
  <property><name>yarn.resourcemanager.nodemanagers.heartbeat-interval-ms</name><value>3000</value></property> -->
  <!-- The memory for containers; -1 is three quarters of the machine's.
  <property><name>yarn.nodemanager.resource.memory-mb</name><value>-1</value></property> -->
  <!-- The virtual cores for containers; -1 is the machine's cores, and at least 8.
  <property><name>yarn.nodemanager.resource.cpu-vcores</name><value>-1</value></property> -->
  <!-- Whether a container over its physical memory is killed.
  <property><name>yarn.nodemanager.pmem-check-enabled</name><value>true</value></property> -->
  <!-- How often containers are measured.
  <property><name>yarn.nodemanager.container-monitor.interval-ms</name><value>1000</value></property> -->
  <!-- The time from SIGTERM to SIGKILL.
  <property><name>yarn.nodemanager.sleep-delay-before-sigkill.ms</name><value>250</value></property> -->
  <!-- Working directories, map output and the cache; one directory for each disk.
  <property><name>yarn.nodemanager.local-dirs</name><value>${hadoop.tmp.dir}/nm-local-dir</value></property> -->
  <!-- Containers' logs while their application runs.
  <property><name>yarn.nodemanager.log-dirs</name><value>${hadoop.tmp.dir}/userlogs</value></property> -->
  <!-- A directory with less free space gets no new work, and its largest container is killed.
  <property><name>yarn.nodemanager.disk-health-checker.min-free-space-per-disk-mb</name><value>256</value></property> -->
  <!-- Fetched files that no container uses are removed beyond this.
  <property><name>yarn.nodemanager.localizer.cache.target-size-mb</name><value>10240</value></property> -->
  <!-- How many files are fetched at once.
  <property><name>yarn.nodemanager.localizer.fetch.thread-count</name><value>4</value></property> -->
  <!-- The most that one archive may unpack to.
  <property><name>minihadoop.nodemanager.localizer.largest-unpacked</name><value>20g</value></property> -->
  <!-- The NodeManager's variables that containers inherit.
  <property><name>yarn.nodemanager.env-whitelist</name><value>HADOOP_COMMON_HOME,HADOOP_HDFS_HOME,HADOOP_YARN_HOME,HADOOP_MAPRED_HOME,HADOOP_HOME,HADOOP_CONF_DIR,CLASSPATH_PREPEND_DISTCACHE,PATH,LANG,LC_ALL,TZ</value></property> -->
  <!-- More variables for every container, taken literally.
  <property><name>yarn.nodemanager.admin-env</name><value>MALLOC_ARENA_MAX=4</value></property> -->
  <!-- A container's HOME.
  <property><name>yarn.nodemanager.user-home-dir</name><value>/home/</value></property> -->
  <!-- Whether an application's logs move into the DFS when it ends.
  <property><name>yarn.log-aggregation-enable</name><value>true</value></property> -->
  <!-- Where in the DFS they go.
  <property><name>yarn.nodemanager.remote-app-log-dir</name><value>/tmp/logs</value></property> -->
  <!-- How long they are kept there; -1 for ever.
  <property><name>yarn.log-aggregation.retain-seconds</name><value>2592000</value></property> -->
  <!-- How long logs that were not moved stay on their node.
  <property><name>yarn.nodemanager.log.retain-seconds</name><value>10800</value></property> -->

</configuration>
