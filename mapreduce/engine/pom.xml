<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.minihadoop</groupId>
    <artifactId>minihadoop</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>
  <artifactId>mapreduce-engine</artifactId>
  <description>Runs jobs: submission, the job's master, workers, sort and shuffle.</description>

  <dependencies>
    <dependency>
      <groupId>org.minihadoop</groupId>
      <artifactId>mapreduce-api</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.minihadoop</groupId>
      <artifactId>minidfs-client</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.minihadoop</groupId>
      <artifactId>miniyarn-client</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>
</project>
