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

  <!-- ===== File systems ===== -->

  <!-- ===== Commands ===== -->

</configuration>
