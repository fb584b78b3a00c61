<?xml version="1.0" encoding="UTF-8"?>
<!-- Spark alone, so that local-cluster runs on the libraries that a real cluster has, and none of Boardwalk's. -->
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>dev.boardwalk</groupId>
  <artifactId>spark-home</artifactId>
  <version>0</version>
  <packaging>pom</packaging>
  <dependencies>
    <dependency>
      <groupId>org.apache.spark</groupId>
      <artifactId>spark-core_2.13</artifactId>
      <version>4.3.0</version>
    </dependency>
  <!-- Spark's builds for Hadoop have this too. -->
    <dependency>
      <groupId>com.google.inject</groupId>
      <artifactId>guice</artifactId>
      <version>5.1.0</version>
    </dependency>
  </dependencies>
</project>
