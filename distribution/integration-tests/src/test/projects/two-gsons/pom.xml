<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.sluice</groupId>
    <artifactId>sluice-bundle-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath/>
  </parent>
  <groupId>com.example</groupId>
  <artifactId>two-gsons</artifactId>
  <version>1.0</version>
  <packaging>pom</packaging>
  <description>One source, built into two plugins with different versions of a library</description>

  <modules>
    <module>old</module>
    <module>new</module>
    <module>dependant</module>
  </modules>

  <dependencies>
    <!-- The host's own, so it must not be embedded, whatever its scope. -->
    <dependency>
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-api</artifactId>
    </dependency>
  </dependencies>

  <build>
    <sourceDirectory>../src/main/java</sourceDirectory>
  </build>
</project>
