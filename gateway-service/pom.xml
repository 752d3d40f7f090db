<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>io.seckill</groupId>
    <artifactId>service-parent</artifactId>
    <version>0.3.0</version>
    <relativePath>../deploy/service/pom.xml</relativePath>
  </parent>

  <artifactId>gateway-service</artifactId>
  <description>Authentication, rate limits, the refusal shield and the routes</description>

  <dependencies>
    <dependency>
      <groupId>io.seckill</groupId>
      <artifactId>common</artifactId>
    </dependency>
    <dependency>
      <groupId>org.springframework.cloud</groupId>
      <artifactId>spring-cloud-starter-gateway-server-webflux</artifactId>
    </dependency>
    <dependency>
      <groupId>org.springframework.boot</groupId>
      <artifactId>spring-boot-starter-data-redis-reactive</artifactId>
    </dependency>
    <dependency>
      <groupId>com.nimbusds</groupId>
      <artifactId>nimbus-jose-jwt</artifactId>
    </dependency>
    <!-- The OIDC client alone. Its starter would put Spring Security's filters before every purchase. -->
    <dependency>
      <groupId>org.springframework.security</groupId>
      <artifactId>spring-security-oauth2-client</artifactId>
    </dependency>
    <dependency>
      <groupId>org.springframework.security</groupId>
      <artifactId>spring-security-oauth2-jose</artifactId>
    </dependency>
    <dependency>
      <groupId>software.amazon.cryptools</groupId>
      <artifactId>AmazonCorrettoCryptoProvider</artifactId>
      <version>${corretto-crypto.version}</version>
      <classifier>linux-x86_64</classifier>
    </dependency>
    <dependency>
      <groupId>com.bucket4j</groupId>
      <artifactId>bucket4j_jdk17-core</artifactId>
    </dependency>
    <dependency>
      <groupId>com.github.ben-manes.caffeine</groupId>
      <artifactId>caffeine</artifactId>
    </dependency>
    <dependency>
      <groupId>com.google.guava</groupId>
      <artifactId>guava</artifactId>
    </dependency>
    <dependency>
      <groupId>io.seckill</groupId>
      <artifactId>javascript-client</artifactId>
      <version>${project.version}</version>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>io.seckill</groupId>
      <artifactId>fixture</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>net.jqwik</groupId>
      <artifactId>jqwik</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <!-- Bundles the pages into pages/assets, where the package site finds them. -->
        <artifactId>maven-antrun-plugin</artifactId>
        <executions>
          <execution>
            <id>bundle-pages</id>
            <phase>generate-resources</phase>
            <goals>
              <goal>run</goal>
            </goals>
            <configuration>
              <target>
                <property name="staged" location="${project.build.directory}/pages"/>
                <property name="assets" location="${project.build.outputDirectory}/pages/assets"/>
                <property name="notices" location="${project.build.outputDirectory}/META-INF/licenses"/>
                <property name="webjars" value="META-INF/resources/webjars"/>
                <delete dir="${staged}"/>
                <delete dir="${assets}"/>
                <copy todir="${staged}">
                  <fileset dir="${project.basedir}/src/main/resources/pages"/>
                </copy>
                <copy file="${project.basedir}/src/main/resources/openapi.yaml" todir="${staged}/vendor"/>
                <copy tofile="${staged}/sdk/seckill.js">
                  <javaresource name="pages/sdk/seckill.js" classpathref="maven.runtime.classpath"/>
                </copy>
                <copy tofile="${staged}/vendor/preact.js">
                  <javaresource name="${webjars}/preact/${preact.version}/dist/preact.module.js"/>
                </copy>
                <copy tofile="${staged}/vendor/hooks.js">
                  <javaresource name="${webjars}/preact/${preact.version}/hooks/dist/hooks.module.js"/>
                </copy>
                <copy tofile="${staged}/vendor/uplot.js">
                  <javaresource name="${webjars}/uplot/${uplot.version}/dist/uPlot.esm.js"/>
                </copy>
                <copy tofile="${staged}/vendor/uplot.css">
                  <javaresource name="${webjars}/uplot/${uplot.version}/dist/uPlot.min.css"/>
                </copy>
                <copy tofile="${staged}/vendor/swagger-ui.js">
                  <javaresource name="${webjars}/swagger-ui/${swagger-ui.version}/swagger-ui-bundle.js"/>
                </copy>
                <copy tofile="${staged}/vendor/swagger-ui.css">
                  <javaresource name="${webjars}/swagger-ui/${swagger-ui.version}/swagger-ui.css"/>
                </copy>
                <copy tofile="${notices}/preact.txt">
                  <javaresource name="${webjars}/preact/${preact.version}/LICENSE"/>
                </copy>
                <copy tofile="${notices}/uplot.txt">
                  <javaresource name="${webjars}/uplot/${uplot.version}/LICENSE"/>
                </copy>
                <copy tofile="${notices}/swagger-ui.txt">
                  <javaresource name="${webjars}/swagger-ui/${swagger-ui.version}/swagger-ui-bundle.js.LICENSE.txt"/>
                </copy>
                <exec executable="${esbuild}" dir="${staged}" failonerror="true">
                  <!-- Each file that an index.html or sdk/widget.js names. -->
                  <arg line="common/base.css storefront/storefront.js storefront/storefront.css"/>
                  <arg line="sdk/elements.js sdk/widget.css console/console.js console/console.css vendor/uplot.css"/>
                  <arg line="docs/reference.js vendor/swagger-ui.css vendor/openapi.yaml"/>
                  <arg line="--bundle --minify --format=esm --target=es2022 --charset=utf8 --log-level=warning"/>
                  <arg line="--alias:preact=./vendor/preact.js --loader:.svg=file --loader:.yaml=copy"/>
                  <arg line="--outbase=. --entry-names=[dir]/[name]-[hash] --asset-names=[dir]/[name]-[hash]"/>
                  <arg value="--outdir=${assets}"/>
                </exec>
              </target>
            </configuration>
          </execution>
        </executions>
        <dependencies>
          <dependency>
            <groupId>org.webjars</groupId>
            <artifactId>swagger-ui</artifactId>
            <version>${swagger-ui.version}</version>
          </dependency>
          <dependency>
            <groupId>org.webjars.npm</groupId>
            <artifactId>preact</artifactId>
            <version>${preact.version}</version>
          </dependency>
          <dependency>
            <groupId>org.webjars.npm</groupId>
            <artifactId>uplot</artifactId>
            <version>${uplot.version}</version>
          </dependency>
        </dependencies>
      </plugin>
    </plugins>
  </build>
</project>
