<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <groupId>example</groupId>
  <artifactId>game</artifactId>
  <version>1</version>

  <properties>
    <maven.compiler.release>17</maven.compiler.release>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.narc</groupId>
      <artifactId>narc-runtime</artifactId>
      <version>@project.version@</version>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <groupId>dev.narc</groupId>
        <artifactId>narc-maven-plugin</artifactId>
        <version>@project.version@</version>
        <configuration>
          <names>game.Names</names>
          <languages>
            <language>fr=translations/french.po</language>
            <language>pseudo</language>
          </languages>
        </configuration>
        <executions>
          <execution>
            <goals>
              <goal>compile</goal>
              <goal>check</goal>
              <goal>test</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
      <!-- The versions that build narc, so that nothing more is downloaded. -->
      <plugin>
        <artifactId>maven-resources-plugin</artifactId>
        <version>3.3.1</version>
      </plugin>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <version>3.14.1</version>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <version>3.5.4</version>
      </plugin>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <version>3.4.2</version>
      </plugin>
    </plugins>
  </build>
</project>
