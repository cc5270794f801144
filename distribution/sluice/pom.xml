<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.sluice</groupId>
    <artifactId>sluice-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>
  <artifactId>sluice</artifactId>
  <description>Sluice for applications: the API, the typed builders, and the host with its stock bundles</description>

  <dependencies>
    <dependency>
      <groupId>dev.sluice</groupId>
      <artifactId>sluice-api</artifactId>
    </dependency>
    <dependency>
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-api</artifactId>
    </dependency>
    <!-- These two are packed into the jar, and never reach an application's class path. -->
    <dependency>
      <groupId>dev.sluice</groupId>
      <artifactId>sluice-distribution</artifactId>
      <version>${project.version}</version>
      <type>pom</type>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-nop</artifactId>
      <version>2.0.17</version>
      <scope>provided</scope>
    </dependency>
  </dependencies>

  <properties>
    <checkout>${project.basedir}/../..</checkout>
  </properties>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-antrun-plugin</artifactId>
        <version>3.1.0</version>
        <executions>
          <execution>
            <id>pack</id>
            <phase>prepare-package</phase>
            <goals>
              <goal>run</goal>
            </goals>
            <configuration>
              <target>
                <delete dir="${project.build.outputDirectory}"/>
                <!-- Only generated classes: they hold no behaviour that a swap could leave out of date. -->
                <copy todir="${project.build.outputDirectory}" includeEmptyDirs="false">
                  <fileset dir="${checkout}/bundles/dialects" includes="*/target/classes/**/*.class" excludes="**/impl/**">
                    <present targetdir="${checkout}/bundles/dialects">
                      <regexpmapper from="^([^/]+)/target/classes/([^.$]+)" to="\1/target/generated-sources/dialect/\2.java" handledirsep="true"/>
                    </present>
                  </fileset>
                  <cutdirsmapper dirs="3"/>
                </copy>
                <!-- One resource, which shading copies as it is. The API unpacks it. -->
                <zip destfile="${project.build.outputDirectory}/META-INF/sluice/host.zip" level="1" modificationtime="2027-01-01T00:00:00">
                  <zipfileset dir="${checkout}/distribution/target/sluice" includes="lib/*.jar bundles/*.jar">
                    <exclude name="lib/sluice-ir.jar"/>
                    <exclude name="lib/sluice-transform.jar"/>
                    <exclude name="lib/sluice-api.jar"/>
                    <exclude name="lib/sluice-launcher.jar"/>
                    <exclude name="lib/slf4j-simple.jar"/>
                  </zipfileset>
                  <zipfileset file="${org.slf4j:slf4j-nop:jar}" prefix="lib"/>
                  <zipfileset dir="${checkout}/pipelines" includes="*.yaml" prefix="pipelines"/>
                </zip>
              </target>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
