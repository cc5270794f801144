<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.sluice.bundles</groupId>
    <artifactId>stock-bundles</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>
  <artifactId>type-inference</artifactId>
  <description>Inference of types that a producer left open, and of static shapes</description>
  <!-- Every stock pipeline installs this bundle, so it depends on no dialect. -->
</project>
