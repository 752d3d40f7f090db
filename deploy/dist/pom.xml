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

  <artifactId>dist</artifactId>
  <description>The release archive. It takes the other modules' jars by path, so it is built after them</description>

  <dependencies>
    <dependency>
      <groupId>io.seckill</groupId>
      <artifactId>medusa-plugin</artifactId>
      <version>${project.version}</version>
      <type>pom</type>
    </dependency>
    <dependency>
      <groupId>org.springframework</groupId>
      <artifactId>spring-core</artifactId>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <!-- Never run. Maven builds a plugin's dependencies first, and this module takes their jars by path. -->
        <artifactId>maven-site-plugin</artifactId>
        <version>3.21.0</version>
        <dependencies>
          <dependency><groupId>io.seckill</groupId><artifactId>launcher</artifactId><version>${project.version}</version></dependency>
          <dependency><groupId>io.seckill</groupId><artifactId>rehearsal</artifactId><version>${project.version}</version></dependency>
          <dependency><groupId>io.seckill</groupId><artifactId>seckill-client</artifactId><version>${project.version}</version></dependency>
          <dependency><groupId>io.seckill</groupId><artifactId>gateway-service</artifactId><version>${project.version}</version></dependency>
          <dependency><groupId>io.seckill</groupId><artifactId>seckill-service</artifactId><version>${project.version}</version></dependency>
          <dependency><groupId>io.seckill</groupId><artifactId>stock-service</artifactId><version>${project.version}</version></dependency>
          <dependency><groupId>io.seckill</groupId><artifactId>order-service</artifactId><version>${project.version}</version></dependency>
        </dependencies>
      </plugin>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>exec-maven-plugin</artifactId>
        <version>${exec.version}</version>
        <executions>
          <execution>
            <phase>prepare-package</phase>
            <goals>
              <goal>java</goal>
            </goals>
            <configuration>
              <mainClass>io.seckill.dist.Libraries</mainClass>
              <arguments>
                <argument>${project.basedir}/../..</argument>
                <argument>${project.build.directory}/lib</argument>
              </arguments>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-assembly-plugin</artifactId>
        <executions>
          <execution>
            <phase>package</phase>
            <goals>
              <goal>single</goal>
            </goals>
            <configuration>
              <descriptors>
                <descriptor>archive.xml</descriptor>
              </descriptors>
              <finalName>seckill-${project.version}</finalName>
              <appendAssemblyId>false</appendAssemblyId>
              <attach>false</attach>
              <tarLongFileMode>posix</tarLongFileMode>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
