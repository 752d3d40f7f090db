<configuration>
  <include resource="org/springframework/boot/logging/logback/defaults.xml"/>
  <include resource="org/springframework/boot/logging/logback/console-appender.xml"/>
  <logger name="org.apache.kafka" level="error"/>
  <root level="info">
    <appender-ref ref="CONSOLE"/>
  </root>
</configuration>
