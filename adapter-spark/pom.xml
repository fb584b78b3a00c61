<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.boardwalk</groupId>
    <artifactId>boardwalk</artifactId>
    <version>0.2.0</version>
  </parent>

  <artifactId>adapter-spark</artifactId>
  <description>The count engine on Apache Spark, and the jar for spark-submit</description>

  <properties>
    <main.class>dev.boardwalk.bootstrap.spark.SparkMain</main.class>
  </properties>

  <dependencies>
    <!-- For SparkMain alone. The adapter itself knows only the application. -->
    <dependency>
      <groupId>dev.boardwalk</groupId>
      <artifactId>bootstrap</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.apache.spark</groupId>
      <artifactId>spark-core_2.13</artifactId>
      <version>4.3.0</version>
      <scope>provided</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-shade-plugin</artifactId>
        <configuration>
          <outputFile>${project.basedir}/target/boardwalk-spark.jar</outputFile>
          <!-- Spark's and Hadoop's jars come first on the class path, and hold other versions of these. -->
          <relocations>
            <relocation>
              <pattern>com.google</pattern>
              <shadedPattern>dev.boardwalk.shaded.com.google</shadedPattern>
            </relocation>
            <relocation>
              <pattern>com.fasterxml.jackson</pattern>
              <shadedPattern>dev.boardwalk.shaded.com.fasterxml.jackson</shadedPattern>
            </relocation>
          </relocations>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
