<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.minihadoop</groupId>
    <artifactId>minihadoop</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>
  <artifactId>mapreduce-api</artifactId>
  <description>The API that MapReduce jobs are written against. It needs only the JDK.</description>
</project>
