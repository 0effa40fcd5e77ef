<?xml version="1.0" encoding="UTF-8"?>
<!--
  Settings for the ResourceManager and NodeManagers, each shown with its default. To change one, take it out of its comment.
  A cluster from scripts/cluster reads DIR/conf instead, and takes -D key=value.
-->
<configuration>

  <!-- ===== ResourceManager ===== -->
  <!-- The host in the four addresses below.
  <property><name>yarn.resourcemanager.hostname</name><value>127.0.0.1</value></property> -->
  <!-- Where clients submit and follow applications.
  <property><name>yarn.resourcemanager.address</name><value>${yarn.resourcemanager.hostname}:8032</value></property> -->
  <!-- Where masters ask for containers.
  <property><name>yarn.resourcemanager.scheduler.address</name><value>${yarn.resourcemanager.hostname}:8030</value></property> -->
  <!-- Where NodeManagers report.
  <property><name>yarn.resourcemanager.resource-tracker.address</name><value>${yarn.resourcemanager.hostname}:8031</value></property> -->
  <!-- Where yarn rmadmin calls.
  <property><name>yarn.resourcemanager.admin.address</name><value>${yarn.resourcemanager.hostname}:8033</value></property> -->
  <!-- How long a client or master waits for a ResourceManager that has gone away in mid-work.
  <property><name>yarn.resourcemanager.connect.max-wait.ms</name><value>900000</value></property> -->
  <!-- Where applications are kept across restarts.
  <property><name>minihadoop.resourcemanager.store.dir</name><value>${hadoop.tmp.dir}/yarn/resourcemanager</value></property> -->
  <!-- Where capacity-scheduler.xml is. The commands set it to the directory of this file.
  <property><name>minihadoop.conf.dir</name><value></value></property> -->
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

</configuration>
