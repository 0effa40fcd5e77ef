<?xml version="1.0" encoding="UTF-8"?>
<!--
  Settings for MapReduce jobs, each shown with its default. To change one, take it out of its comment.
  A cluster from scripts/cluster reads DIR/conf instead, and takes -D key=value.
-->
<configuration>

  <!-- ===== Input, sort and output ===== -->
  <!-- The number of reduce tasks; with 0, maps write the output.
  <property><name>mapreduce.job.reduces</name><value>1</value></property> -->
  <!-- The smallest split. A split is otherwise one block, or small files up to 128 MB.
  <property><name>mapreduce.input.fileinputformat.split.minsize</name><value>1</value></property> -->
  <!-- The largest split; no limit if unset.
  <property><name>mapreduce.input.fileinputformat.split.maxsize</name><value></value></property> -->
  <!-- Whether directories inside an input directory are read.
  <property><name>mapreduce.input.fileinputformat.input.dir.recursive</name><value>false</value></property> -->
  <!-- If they are not, whether they are left out. Otherwise the job is refused.
  <property><name>mapreduce.input.fileinputformat.input.dir.nonrecursive.ignore.subdirs</name><value>false</value></property> -->
  <!-- Megabytes in which a map sorts and a reduce merges; at most half the heap. If unset, a quarter of it, up to 512.
  <property><name>mapreduce.task.io.sort.mb</name><value></value></property> -->
  <!-- How many sorted runs on disk are merged at once.
  <property><name>mapreduce.task.io.sort.factor</name><value>100</value></property> -->
  <!-- Whether spills and map output are compressed.
  <property><name>mapreduce.map.output.compress</name><value>false</value></property> -->
  <!-- With which: deflate, gzip, bzip2, zstd, snappy, lz4, or Hadoop's class for one.
  <property><name>mapreduce.map.output.compress.codec</name><value>lz4</value></property> -->
  <!-- Whether a job's output is compressed. A SequenceFile is compressed in blocks.
  <property><name>mapreduce.output.fileoutputformat.compress</name><value>false</value></property> -->
  <!-- With which codec.
  <property><name>mapreduce.output.fileoutputformat.compress.codec</name><value>deflate</value></property> -->
  <!-- What text output puts between fields; a tab if unset.
  <property><name>mapreduce.output.textoutputformat.separator</name><value></value></property> -->
  <!-- The number of files that the teragen example writes.
  <property><name>mapreduce.job.maps</name><value>2</value></property> -->
  <!-- The replication of the terasort example's output.
  <property><name>mapreduce.terasort.output.replication</name><value>1</value></property> -->

  <!-- ===== Masters and workers ===== -->
  <!-- yarn, or local to run a job in its submitter's own process. The default is local if fs.defaultFS is file:///.
  <property><name>mapreduce.framework.name</name><value>yarn</value></property> -->
  <!-- The queue that a job waits in.
  <property><name>mapreduce.job.queuename</name><value>default</value></property> -->
  <!-- Within its queue: a number, or VERY_LOW, LOW, NORMAL, HIGH or VERY_HIGH.
  <property><name>mapreduce.job.priority</name><value>DEFAULT</value></property> -->
  <!-- Labels for the job's application, with commas between.
  <property><name>mapreduce.job.tags</name><value></value></property> -->
  <!-- Where in the default filesystem each user's job files and history lie.
  <property><name>yarn.app.mapreduce.am.staging-dir</name><value>/tmp/hadoop-yarn/staging</value></property> -->
  <!-- The memory of the master's container.
  <property><name>yarn.app.mapreduce.am.resource.mb</name><value>1024</value></property> -->
  <!-- Its virtual cores.
  <property><name>yarn.app.mapreduce.am.resource.cpu-vcores</name><value>1</value></property> -->
  <!-- More options for its JVM.
  <property><name>yarn.app.mapreduce.am.command-opts</name><value></value></property> -->
  <!-- More variables for it, as A=1,B=2.
  <property><name>yarn.app.mapreduce.am.env</name><value></value></property> -->
  <!-- How many masters a job may have, one after another.
  <property><name>mapreduce.am.max-attempts</name><value>2</value></property> -->
  <!-- The memory of a worker that runs maps. If unset, it follows from an -Xmx in the options.
  <property><name>mapreduce.map.memory.mb</name><value>1024</value></property> -->
  <!-- The same for reduces. Workers run both types if all their settings agree.
  <property><name>mapreduce.reduce.memory.mb</name><value>1024</value></property> -->
  <!-- The virtual cores of a worker that runs maps.
  <property><name>mapreduce.map.cpu.vcores</name><value>1</value></property> -->
  <!-- The same for reduces.
  <property><name>mapreduce.reduce.cpu.vcores</name><value>1</value></property> -->
  <!-- More options for the JVM of a worker that runs maps.
  <property><name>mapreduce.map.java.opts</name><value></value></property> -->
  <!-- The same for reduces.
  <property><name>mapreduce.reduce.java.opts</name><value></value></property> -->
  <!-- Stands in for either of those two where it is unset.
  <property><name>mapred.child.java.opts</name><value></value></property> -->
  <!-- More variables for a worker that runs maps, as A=1,B=2.
  <property><name>mapreduce.map.env</name><value></value></property> -->
  <!-- The same for reduces.
  <property><name>mapreduce.reduce.env</name><value></value></property> -->
  <!-- Stands in for either of those two where it is unset.
  <property><name>mapred.child.env</name><value></value></property> -->
  <!-- The share of a container that is heap, unless the options have an -Xmx.
  <property><name>mapreduce.job.heap.memory-mb.ratio</name><value>0.8</value></property> -->
  <!-- The most workers that one job has on one machine; 0 for as many as it has real cores.
  <property><name>minihadoop.mapreduce.workers-per-machine</name><value>0</value></property> -->
  <!-- The most maps that run at once; 0 for no limit.
  <property><name>mapreduce.job.running.map.limit</name><value>0</value></property> -->
  <!-- The same for reduces.
  <property><name>mapreduce.job.running.reduce.limit</name><value>0</value></property> -->
  <!-- Whether the master runs a small job's tasks itself.
  <property><name>mapreduce.job.ubertask.enable</name><value>true</value></property> -->
  <!-- The most maps of a small job.
  <property><name>mapreduce.job.ubertask.maxmaps</name><value>9</value></property> -->
  <!-- The most reduces of a small job.
  <property><name>mapreduce.job.ubertask.maxreduces</name><value>9</value></property> -->
  <!-- The most input of a small job.
  <property><name>mapreduce.job.ubertask.maxbytes</name><value>32m</value></property> -->
  <!-- How often a map may fail before its job does.
  <property><name>mapreduce.map.maxattempts</name><value>4</value></property> -->
  <!-- The same for reduces.
  <property><name>mapreduce.reduce.maxattempts</name><value>4</value></property> -->
  <!-- Milliseconds for which a task may read, write and report nothing; 0 for ever.
  <property><name>mapreduce.task.timeout</name><value>600000</value></property> -->
  <!-- Whether a map that lags gets a second attempt beside it.
  <property><name>mapreduce.map.speculative</name><value>true</value></property> -->
  <!-- The same for reduces.
  <property><name>mapreduce.reduce.speculative</name><value>true</value></property> -->
  <!-- Milliseconds for which a node may keep a reduce waiting before its map output counts as lost.
  <property><name>mapreduce.reduce.shuffle.read.timeout</name><value>15000</value></property> -->
  <!-- Whether a job's output has an empty _SUCCESS file.
  <property><name>mapreduce.fileoutputcommitter.marksuccessfuljobs</name><value>true</value></property> -->

  <!-- ===== History server ===== -->
  <!-- Where stock clients ask how a job ended.
  <property><name>mapreduce.jobhistory.address</name><value>127.0.0.1:10020</value></property> -->
  <!-- Milliseconds after which the history server deletes a job's history file.
  <property><name>mapreduce.jobhistory.max-age-ms</name><value>604800000</value></property> -->

</configuration>
