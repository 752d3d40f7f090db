<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>io.seckill</groupId>
    <artifactId>seckill</artifactId>
    <version>0.3.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>
  <artifactId>javascript-client</artifactId>
  <description>The JavaScript client as one module: in a jar for the gateway, and packed for npm</description>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-antrun-plugin</artifactId>
        <executions>
          <execution>
            <phase>generate-resources</phase>
            <goals>
              <goal>run</goal>
            </goals>
            <configuration>
              <target>
                <property name="module" location="${project.build.outputDirectory}/pages/sdk/seckill.js"/>
                <property name="package" location="${project.build.directory}/package"/>
                <exec executable="${esbuild}" dir="${project.basedir}/src/main/js" failonerror="true">
                  <arg line="seckill.js --bundle --format=esm --target=es2022 --charset=utf8 --log-level=warning"/>
                  <!-- Functions keep their names, for the stack traces in a shop's logs. -->
                  <arg line="--minify --keep-names"/>
                  <arg value="--outfile=${module}"/>
                </exec>
                <exec executable="${esbuild}" dir="${project.basedir}/src/main/js" failonerror="true">
                  <arg line="mini-program.js --bundle --format=cjs --target=es2017 --charset=utf8 --log-level=warning"/>
                  <arg value="--define:import.meta.url=&quot;&quot;"/>
                  <arg value="--outfile=${package}/miniprogram_dist/index.js"/>
                </exec>
                <copy file="${module}" todir="${package}" overwrite="true"/>
                <copy file="${project.basedir}/src/main/js/types.d.ts" tofile="${package}/seckill.d.ts" overwrite="true"/>
                <copy file="${project.basedir}/../../docs/clients.md" tofile="${package}/README.md" overwrite="true"/>
                <copy file="${project.basedir}/package.json" todir="${package}" overwrite="true"/>
                <replace file="${package}/package.json" token="0.0.0-set-by-the-build" value="${project.version}"/>
                <tar destfile="${project.build.directory}/seckill-client.tgz" compression="gzip"
                     basedir="${project.build.directory}" includes="package/**"/>
              </target>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
