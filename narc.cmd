@echo off
rem Runs narc from this checkout, and builds it first if the jar is missing or older than its source.
setlocal
set "NARC_ROOT=%~dp0"
set "CACHE=%~dp0target\launcher"
set "NARC_JAR=%CACHE%\narc.jar"
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java"

rem The playground is slow to build, so only its own command waits for it.
set "PROFILE="
if "%~1"=="playground" set "PROFILE=-Pplayground"
if defined PROFILE if not exist "%CACHE%\has-playground" goto build
if not exist "%NARC_JAR%" goto build
powershell -NoProfile -Command "Set-Location -LiteralPath $env:NARC_ROOT; $built = (Get-Item -LiteralPath $env:NARC_JAR).LastWriteTime; $sources = @(Get-Item pom.xml, grammar\pom.xml, runtime\*\pom.xml, compiler\*\pom.xml) + @(Get-Item grammar\src, stdlib, runtime\*\src\main, compiler\*\src\main | Get-ChildItem -Recurse); if ($sources | Where-Object { $_.LastWriteTime -gt $built }) { exit 3 }" <nul
if not "%ERRORLEVEL%"=="3" goto run

:build
where mvn >nul 2>nul
if errorlevel 1 (
  echo narc: the first run builds narc, which needs Maven on the PATH 1>&2
  exit /b 2
)
echo narc: building, which takes a minute the first time... 1>&2
if not exist "%CACHE%" mkdir "%CACHE%"
pushd "%NARC_ROOT%"
call mvn -B -q -Dquick -Dmaven.test.skip %PROFILE% package <nul 1>&2
set "BUILT=%ERRORLEVEL%"
popd
if not "%BUILT%"=="0" (
  echo narc: the build failed 1>&2
  exit /b 2
)
if exist "%CACHE%\narc.jsa" del /f "%CACHE%\narc.jsa"
rem A copy of the jar runs, so that a later build cannot change it under a running REPL.
copy /y "%NARC_ROOT%compiler\cli\target\narc.jar" "%NARC_JAR%" >nul
if exist "%CACHE%\has-playground" del /f "%CACHE%\has-playground"
if defined PROFILE type nul >"%CACHE%\has-playground"
rem Class-data sharing halves the time to start. narc runs without it too.
"%JAVA%" "-XX:ArchiveClassesAtExit=%CACHE%\narc.jsa" -XX:+UseSerialGC -jar "%NARC_JAR%" say "%NARC_ROOT%samples\town" hello -n 20 >nul 2>nul

:run
rem narc prints UTF-8, so the console is switched to it for as long as narc runs.
for /f "tokens=2 delims=:." %%p in ('chcp ^<nul') do set "PAGE=%%p"
chcp 65001 <nul >nul
"%JAVA%" "-XX:SharedArchiveFile=%CACHE%\narc.jsa" -Xshare:auto -Xlog:disable -XX:TieredStopAtLevel=1 -XX:+UseSerialGC %NARC_JAVA_OPTS% -jar "%NARC_JAR%" %*
set "RESULT=%ERRORLEVEL%"
if defined PAGE chcp %PAGE% <nul >nul
exit /b %RESULT%
