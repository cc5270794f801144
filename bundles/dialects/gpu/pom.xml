<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.sluice.bundles</groupId>
    <artifactId>stock-bundles</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>
  <artifactId>gpu-dialect</artifactId>
  <description>Kernels and their launch, for any vendor</description>

  <dependencies>
    <dependency>
      <groupId>dev.sluice.bundles</groupId>
      <artifactId>arith-dialect</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.sluice.bundles</groupId>
      <artifactId>memref-dialect</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.sluice.bundles</groupId>
      <artifactId>llvm-dialect</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>
</project>
