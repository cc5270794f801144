<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>com.example</groupId>
    <artifactId>embedders</artifactId>
    <version>1.0</version>
  </parent>
  <artifactId>guice7</artifactId>

  <dependencies>
    <dependency>
      <groupId>com.example</groupId>
      <artifactId>embedding</artifactId>
      <version>1.0</version>
    </dependency>
    <dependency>
      <groupId>dev.sluice</groupId>
      <artifactId>sluice-guice</artifactId>
      <version>${sluice.version}</version>
    </dependency>
    <dependency>
      <groupId>com.google.inject</groupId>
      <artifactId>guice</artifactId>
      <version>7.0.0</version>
    </dependency>
  </dependencies>
</project>
