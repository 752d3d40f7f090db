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
  <artifactId>medusa-plugin</artifactId>
  <packaging>pom</packaging>
  <description>The plugin for Medusa, packed for npm</description>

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
                <property name="package" location="${project.build.directory}/package"/>
                <delete dir="${package}"/>
                <!-- Medusa finds a plugin's parts by their folders, so each file stays one. -->
                <exec executable="${esbuild}" dir="${project.basedir}/src" failonerror="true">
                  <arg line="**/*.js --outbase=. --format=cjs --target=node22 --log-level=warning"/>
                  <arg value="--outdir=${package}/.medusa/server/src"/>
                </exec>
                <copy todir="${package}" flatten="true">
                  <fileset dir="${project.basedir}" includes="package.json README.md src/types.d.ts"/>
                </copy>
                <replace file="${package}/package.json" token="0.0.0-set-by-the-build" value="${project.version}"/>
                <tar destfile="${project.build.directory}/seckill-medusa.tgz" compression="gzip" longfile="posix"
                     basedir="${project.build.directory}" includes="package/**"/>
              </target>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
