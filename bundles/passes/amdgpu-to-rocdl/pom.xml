<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.sluice.bundles</groupId>
    <artifactId>stock-bundles</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>
  <artifactId>amdgpu-to-rocdl</artifactId>
  <description>Lowers the amdgpu dialect to rocdl and llvm</description>

  <dependencies>
    <dependency>
      <groupId>dev.sluice.bundles</groupId>
      <artifactId>amdgpu-dialect</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.sluice.bundles</groupId>
      <artifactId>gpu-common</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>
</project>
