<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <!-- If Maven cannot find this, run `mvn install -DskipTests` in your checkout of Sluice. -->
  <parent>
    <groupId>dev.sluice</groupId>
    <artifactId>sluice-bundle-parent</artifactId>
    <version>@version@</version>
    <relativePath/>
  </parent>
  <groupId>@package@</groupId>
  <artifactId>@name@-dialect</artifactId>
  <version>1.0.0-SNAPSHOT</version>
  <description>The @name@ dialect</description>

  <dependencies>
    <dependency>
      <groupId>dev.sluice.bundles</groupId>
      <artifactId>arith-dialect</artifactId>
      <version>${sluice.version}</version>
    </dependency>
  </dependencies>
</project>
