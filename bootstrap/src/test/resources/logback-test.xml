<!-- Silences ArchUnit. The product sets up its own log and never reads this. -->
<configuration>
  <root level="OFF"/>
</configuration>
