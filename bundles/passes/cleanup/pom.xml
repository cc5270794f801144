<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.sluice.bundles</groupId>
    <artifactId>stock-bundles</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>
  <artifactId>cleanup</artifactId>
  <description>Canonicalization, common subexpressions, inlining and other passes for any dialect</description>

  <build>
    <plugins>
      <plugin>
        <groupId>dev.sluice</groupId>
        <artifactId>sluice-generator</artifactId>
        <executions>
          <execution>
            <id>test-dialects</id>
            <goals>
              <goal>generate-tests</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
