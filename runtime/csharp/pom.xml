<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.narc</groupId>
    <artifactId>narc-parent</artifactId>
    <version>0.1.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>narc-csharp</artifactId>
  <description>Translates the runtime to C#, and packs that for .NET and for Unity.</description>

  <properties>
    <maven.install.skip>true</maven.install.skip>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.narc</groupId>
      <artifactId>narc-cli</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>exec-maven-plugin</artifactId>
        <configuration>
          <classpathScope>compile</classpathScope>
        </configuration>
        <executions>
          <execution>
            <id>translate</id>
            <phase>process-classes</phase>
            <goals>
              <goal>exec</goal>
            </goals>
            <configuration>
              <executable>${java.home}/bin/java</executable>
              <commandlineArgs>-XX:TieredStopAtLevel=1 -XX:+UseSerialGC -cp %classpath dev.narc.csharp.Translator target/translated src/main/csharp/Java ../core/src/main/java</commandlineArgs>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <id>engines</id>
      <build>
        <plugins>
          <plugin>
            <groupId>org.codehaus.mojo</groupId>
            <artifactId>exec-maven-plugin</artifactId>
            <executions>
              <execution>
                <id>nuget</id>
                <phase>generate-test-sources</phase>
                <goals>
                  <goal>exec</goal>
                </goals>
                <configuration>
                  <executable>${project.basedir}/dotnet</executable>
                  <commandlineArgs>pack src/main/csharp -v quiet -p:Version=${project.version}</commandlineArgs>
                </configuration>
              </execution>
              <execution>
                <id>unity</id>
                <phase>generate-test-sources</phase>
                <goals>
                  <goal>exec</goal>
                </goals>
                <configuration>
                  <executable>${java.home}/bin/java</executable>
                  <commandlineArgs>-XX:TieredStopAtLevel=1 -XX:+UseSerialGC -cp %classpath dev.narc.csharp.UnityPackage target/dist/unity ${project.version} src/main/csharp/Api src/main/csharp/Java target/translated</commandlineArgs>
                </configuration>
              </execution>
              <execution>
                <id>trials</id>
                <phase>process-test-classes</phase>
                <goals>
                  <goal>exec</goal>
                </goals>
                <configuration>
                  <skip>${maven.test.skip}</skip>
                  <executable>${project.basedir}/dotnet</executable>
                  <commandlineArgs>build src/test/csharp -v quiet</commandlineArgs>
                </configuration>
              </execution>
              <execution>
                <id>format</id>
                <phase>process-test-classes</phase>
                <goals>
                  <goal>exec</goal>
                </goals>
                <configuration>
                  <skip>${maven.test.skip}</skip>
                  <executable>${project.basedir}/dotnet</executable>
                  <commandlineArgs>format whitespace ../.. --folder --verify-no-changes --include runtime/csharp/src/ samples/csharp/ tests/bench/src/ tests/portability/src/ release/trial/</commandlineArgs>
                </configuration>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <artifactId>maven-surefire-plugin</artifactId>
            <configuration>
              <systemPropertyVariables>
                <narc.engines>true</narc.engines>
              </systemPropertyVariables>
            </configuration>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
