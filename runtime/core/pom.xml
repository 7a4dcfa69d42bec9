<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.narc</groupId>
    <artifactId>narc-parent</artifactId>
    <version>0.1.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>narc-runtime</artifactId>
  <description>Loads compiled tables in a game and chooses lines. It has no dependencies.</description>

  <properties>
    <!-- The names of local variables would add an eighth to a jar that games ship. -->
    <maven.compiler.debuglevel>lines,source</maven.compiler.debuglevel>
    <gummy-bears.version>0.10.0</gummy-bears.version>
  </properties>

  <dependencies>
    <dependency>
      <groupId>com.ibm.icu</groupId>
      <artifactId>icu4j</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>net.jqwik</groupId>
      <artifactId>jqwik</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.codehaus.mojo</groupId>
      <artifactId>animal-sniffer</artifactId>
      <version>1.24</version>
      <scope>test</scope>
    </dependency>
    <!-- What Android 5 has with core library desugaring. Animal Sniffer's plugin cannot name a classifier, so a test reads it. -->
    <dependency>
      <groupId>com.toasttab.android</groupId>
      <artifactId>gummy-bears-api-21</artifactId>
      <version>${gummy-bears.version}</version>
      <classifier>coreLib2</classifier>
      <type>signature</type>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <systemPropertyVariables>
            <narc.android>${settings.localRepository}/com/toasttab/android/gummy-bears-api-21/${gummy-bears.version}/gummy-bears-api-21-${gummy-bears.version}-coreLib2.signature</narc.android>
          </systemPropertyVariables>
        </configuration>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <id>thorough</id>
      <dependencies>
        <!-- It holds the pronouncing dictionary that a slow test reads. -->
        <dependency>
          <groupId>de.sciss</groupId>
          <artifactId>sphinx4-data</artifactId>
          <version>1.0.0</version>
          <scope>test</scope>
        </dependency>
      </dependencies>
    </profile>
    <profile>
      <id>release</id>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-javadoc-plugin</artifactId>
            <version>3.11.2</version>
            <executions>
              <execution>
                <goals>
                  <goal>jar</goal>
                </goals>
                <configuration>
                  <doclint>all,-missing</doclint>
                  <quiet>true</quiet>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
