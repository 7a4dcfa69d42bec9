<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.narc</groupId>
    <artifactId>narc-parent</artifactId>
    <version>0.1.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>narc-js</artifactId>
  <description>Compiles the runtime to JavaScript, and leaves an npm package in target/package.</description>

  <properties>
    <maven.install.skip>true</maven.install.skip>
    <npm.package>${project.build.directory}/package</npm.package>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.narc</groupId>
      <artifactId>narc-runtime</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.teavm</groupId>
      <artifactId>teavm-classlib</artifactId>
      <version>${teavm.version}</version>
      <scope>provided</scope>
    </dependency>
  </dependencies>

  <build>
    <resources>
      <resource>
        <directory>src/main/npm</directory>
        <targetPath>${npm.package}</targetPath>
        <excludes>
          <exclude>package.json</exclude>
        </excludes>
      </resource>
      <resource>
        <directory>src/main/npm</directory>
        <targetPath>${npm.package}</targetPath>
        <includes>
          <include>package.json</include>
        </includes>
        <filtering>true</filtering>
      </resource>
    </resources>
    <plugins>
      <plugin>
        <groupId>org.teavm</groupId>
        <artifactId>teavm-maven-plugin</artifactId>
        <version>${teavm.version}</version>
        <executions>
          <execution>
            <phase>process-classes</phase>
            <goals>
              <goal>compile</goal>
            </goals>
            <configuration>
              <mainClass>dev.narc.js.Exports</mainClass>
              <jsModuleType>ES2015</jsModuleType>
              <optimizationLevel>ADVANCED</optimizationLevel>
              <transformers>
                <transformer>dev.narc.js.lowering.Lowering</transformer>
              </transformers>
              <targetDirectory>${npm.package}</targetDirectory>
              <targetFileName>compiled.js</targetFileName>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
