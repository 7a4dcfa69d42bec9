<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.narc</groupId>
    <artifactId>narc-parent</artifactId>
    <version>0.1.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>narc-valve</artifactId>
  <description>Compares imported response rules with a plain scorer. The benchmarks use it too.</description>

  <properties>
    <maven.install.skip>true</maven.install.skip>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.narc</groupId>
      <artifactId>narc-formats</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>
</project>
