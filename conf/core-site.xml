<?xml version="1.0" encoding="UTF-8"?>
<!--
  Settings for every daemon and client, each shown with its default. To change one, take it out of its comment.
  A cluster from scripts/cluster reads DIR/conf instead, and takes -D key=value.
-->
<configuration>

  <!-- ===== Data and the cluster secret ===== -->

  <!-- The root of every daemon's data. Despite its name it is not temporary.
  <property><name>hadoop.tmp.dir</name><value>${user.home}/.minihadoop/data</value></property> -->

  <!-- The key that signs every token. Formatting makes it; only its owner may read it.
  <property><name>minihadoop.secret.file</name><value>${hadoop.tmp.dir}/secret</value></property> -->

  <!-- ===== Racks and groups ===== -->
  <!-- A file with a host and its rack on each line.
  <property><name>net.topology.table.file.name</name><value></value></property> -->
  <!-- A program that is given a host and prints its rack. Unknown hosts are on /default-rack.
  <property><name>net.topology.script.file.name</name><value></value></property> -->
  <!-- Groups to use in place of the operating system's: ann=staff,admins;bob=staff.
  <property><name>hadoop.user.group.static.mapping.overrides</name><value></value></property> -->
  <!-- ===== File systems ===== -->

  <!-- Minutes for which the NameNode keeps what a shell has removed; 0 turns the trash off.
  <property><name>fs.trash.interval</name><value>1440</value></property> -->

  <!-- Minutes between the NameNode's visits to every trash; never more than fs.trash.interval.
  <property><name>fs.trash.checkpoint.interval</name><value>60</value></property> -->

  <!-- The file system of paths that name none, such as hdfs://localhost:8020.
  <property><name>fs.defaultFS</name><value>file:///</value></property> -->

  <!-- The permissions that new files and directories are denied.
  <property><name>fs.permissions.umask-mode</name><value>022</value></property> -->

  <!-- ===== Commands ===== -->

  <!-- 'hdfs dfs -rm -safely' asks before it deletes a tree of more files than this. With 0 it never asks.
  <property><name>hadoop.shell.safely.delete.limit.num.files</name><value>100</value></property> -->

  <!-- A local cluster's directory. 'cluster start' writes it, so that the other paths follow a cluster that is moved.
  <property><name>minihadoop.cluster.dir</name><value></value></property> -->

  <!-- How many nodes a local cluster has. 'cluster start' writes it.
  <property><name>minihadoop.cluster.nodes</name><value>3</value></property> -->

</configuration>
