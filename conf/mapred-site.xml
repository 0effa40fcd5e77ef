<?xml version="1.0" encoding="UTF-8"?>
<!--
  Settings for MapReduce jobs, each shown with its default. To change one, take it out of its comment.
  A cluster from scripts/cluster reads DIR/conf instead, and takes -D key=value.
-->
<configuration>

  <!-- ===== Input, sort and output ===== -->

  <!-- ===== Masters and workers ===== -->

  <!-- ===== History server ===== -->

</configuration>
