<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <groupId>example</groupId>
  <artifactId>faults</artifactId>
  <version>1</version>

  <build>
    <plugins>
      <plugin>
        <groupId>dev.narc</groupId>
        <artifactId>narc-maven-plugin</artifactId>
        <version>@project.version@</version>
      </plugin>
    </plugins>
  </build>
</project>
