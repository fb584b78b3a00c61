@echo off
rem Runs Boardwalk. In a clone, it first builds boardwalk.jar if that is missing.
setlocal
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java"
rem A Java before 17 refuses this option.
"%JAVA%" --enable-native-access=ALL-UNNAMED -version >nul 2>&1
if errorlevel 1 (
  echo boardwalk: Java 17 or later was not found. Install a JDK, for example with: winget install EclipseAdoptium.Temurin.25.JDK 1>&2
  exit /b 4
)

set "JAR=%~dp0boardwalk.jar"
if exist "%~dp0pom.xml" set "JAR=%~dp0bootstrap\target\boardwalk.jar"
if exist "%JAR%" goto run
if not exist "%~dp0pom.xml" (
  echo boardwalk: boardwalk.jar is missing. Unpack the whole archive, and run boardwalk.cmd from that folder. 1>&2
  exit /b 4
)

echo Building Boardwalk. The first time, this downloads its libraries. 1>&2
call mvn --batch-mode --quiet -Dquick --file "%~dp0pom.xml" package <nul 1>&2
if not exist "%JAR%" (
  echo boardwalk: The build failed. It needs a JDK, version 17 or later, and Maven 3.8 or later. 1>&2
  exit /b 4
)

:run
rem The vector kernel is very slow until it is compiled, so it is compiled early and at once.
set "KERNEL=dev.boardwalk.domain.queens.count.Vector*::*"
"%JAVA%" -Xlog:disable -XX:CompileCommand=quiet "-XX:CompileCommand=CompileThresholdScaling,%KERNEL%,0.02" "-XX:CompileCommand=BackgroundCompilation,%KERNEL%,false" %JAVA_OPTS% -jar "%JAR%" %*
exit /b %errorlevel%
