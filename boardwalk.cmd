@echo off
rem Runs Boardwalk. In a clone, it first builds boardwalk.jar if that is missing or older than its sources.
setlocal
set "JAVA=java"
rem People often set JAVA_HOME with quotes around it, which neither this script nor Maven can use.
if defined JAVA_HOME set "JAVA_HOME=%JAVA_HOME:"=%"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java"
rem A Java before 17 refuses this option.
"%JAVA%" --enable-native-access=ALL-UNNAMED -version >nul 2>&1
if errorlevel 1 (
  echo boardwalk: Java 17 or later was not found. Install a JDK, for example with: winget install EclipseAdoptium.Temurin.25.JDK 1>&2
  exit /b 4
)

set "JAR=%~dp0boardwalk.jar"
if exist "%~dp0pom.xml" goto clone
if exist "%JAR%" goto run
echo boardwalk: boardwalk.jar is missing. Unpack the whole archive, and run boardwalk.cmd from that folder. 1>&2
exit /b 4

:clone
set "JAR=%~dp0bootstrap\target\boardwalk.jar"
rem This also fails if the jar is missing.
"%JAVA%" -cp "%JAR%" dev.boardwalk.bootstrap.JarAgeCheck "%~dp0." <nul >nul 2>&1
if not errorlevel 1 goto run
echo Building Boardwalk. The first time, this downloads its libraries. 1>&2
rem Maven goes by file times, which mislead it in a copied folder.
for /d %%M in ("%~dp0*") do if exist "%%M\target\quick" rmdir /s /q "%%M\target\quick"
call mvn --batch-mode --quiet -Dquick --file "%~dp0pom.xml" package <nul 1>&2
if errorlevel 1 (
  echo boardwalk: The build failed. It needs a JDK, version 17 or later, and Maven 3.8 or later. 1>&2
  exit /b 4
)

:run
set "OPTIONS="
if exist "%~dp0jvm.options" set OPTIONS="@%~dp0jvm.options"
if exist "%~dp0pom.xml" set OPTIONS="@%~dp0bootstrap\src\main\resources\jvm.options"
"%JAVA%" -Xlog:disable %OPTIONS% %JAVA_OPTS% -jar "%JAR%" %*
exit /b %errorlevel%
