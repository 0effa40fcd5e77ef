<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.minihadoop</groupId>
    <artifactId>minihadoop</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>
  <artifactId>miniyarn-client</artifactId>
  <description>Clients for YARN applications and their masters, and the protocols that the YARN daemons share.</description>

  <dependencies>
    <dependency>
      <groupId>org.minihadoop</groupId>
      <artifactId>minihadoop-common</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>
</project>
