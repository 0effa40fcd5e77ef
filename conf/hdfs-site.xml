<?xml version="1.0" encoding="UTF-8"?>
<!--
  Settings for the file system, each shown with its default. To change one, take it out of its comment.
  A cluster from scripts/cluster reads DIR/conf instead, and takes -D key=value.
-->
<configuration>

  <!-- ===== Clients ===== -->

  <!-- ===== NameNode ===== -->

  <!-- ===== DataNode ===== -->

</configuration>
