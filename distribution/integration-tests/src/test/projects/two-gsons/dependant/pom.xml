<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>com.example</groupId>
    <artifactId>two-gsons</artifactId>
    <version>1.0</version>
  </parent>
  <artifactId>dependant</artifactId>
  <description>Depends on a bundle that embeds a library, and has no code</description>

  <dependencies>
    <dependency>
      <groupId>com.example</groupId>
      <artifactId>old</artifactId>
      <version>1.0</version>
    </dependency>
  </dependencies>

  <build>
    <sourceDirectory>src/main/java</sourceDirectory>
  </build>
</project>
