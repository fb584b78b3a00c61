@echo off
rem Runs Boardwalk. In a clone, it first builds boardwalk.jar if that is missing.
setlocal
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java"
"%JAVA%" -version >nul 2>&1
if errorlevel 1 (
  echo boardwalk: Java was not found. Install a JDK, version 17 or later. 1>&2
  exit /b 4
)

set "JAR=%~dp0boardwalk.jar"
if exist "%~dp0pom.xml" set "JAR=%~dp0bootstrap\target\boardwalk.jar"
if exist "%JAR%" goto run

echo Building Boardwalk. The first time, this downloads its libraries. 1>&2
call mvn --batch-mode --quiet -Dquick --file "%~dp0pom.xml" package <nul 1>&2
if not exist "%JAR%" (
  echo boardwalk: The build failed. It needs a JDK, version 17 or later, and Maven 3.8 or later. 1>&2
  exit /b 4
)

:run
"%JAVA%" -Xlog:disable %JAVA_OPTS% -jar "%JAR%" %*
exit /b %errorlevel%
