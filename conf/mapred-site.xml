<?xml version="1.0" encoding="UTF-8"?>
<!--
  Settings for MapReduce jobs, each shown with its default. To change one, take it out of its comment.
  A cluster from scripts/cluster reads DIR/conf instead, and takes -D key=value.
-->
<configuration>

  <!-- ===== Input, sort and output ===== -->

  <!-- ===== Masters and workers ===== -->

  <!-- ===== History server ===== -->
  <!-- Where stock clients ask how a job ended.
  <property><name>mapreduce.jobhistory.address</name><value>127.0.0.1:10020</value></property> -->

</configuration>
