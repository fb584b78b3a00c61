<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.boardwalk</groupId>
    <artifactId>boardwalk</artifactId>
    <version>0.2.0</version>
  </parent>

  <artifactId>domain</artifactId>
  <description>Boards, rules and solvers, on the JDK alone</description>

  <properties>
    <!-- The solvers are tested as they run, with the optimising compiler. -->
    <test.compiler/>
    <!-- No other module can be built meanwhile, so there is a core to spare. -->
    <test.forks>2</test.forks>
  </properties>

  <profiles>
    <!-- The vector kernel goes beside the other classes. An older Java never loads it. -->
    <profile>
      <id>vector</id>
      <activation>
        <jdk>[25,)</jdk>
      </activation>
      <properties>
        <test.modules>--add-modules=jdk.incubator.vector</test.modules>
      </properties>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-compiler-plugin</artifactId>
            <executions>
              <execution>
                <id>vector-compile</id>
                <goals>
                  <goal>compile</goal>
                </goals>
                <configuration>
                  <release>25</release>
                  <compileSourceRoots>
                    <root>${project.basedir}/src/main/java25</root>
                  </compileSourceRoots>
                  <compilerArgs combine.children="append">
                    <arg>--add-modules=jdk.incubator.vector</arg>
                    <arg>-Xlint:-incubating</arg>
                  </compilerArgs>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
