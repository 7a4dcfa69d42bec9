@echo off
rem Runs narc from where it was unpacked.
setlocal
set "NARC_JAR=%~dp0..\lib\narc.jar"
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java"
rem A download for Windows has a Java of its own.
if exist "%~dp0..\jre\bin\java.exe" set "JAVA=%~dp0..\jre\bin\java.exe"

rem narc prints UTF-8, so the console is switched to it for as long as narc runs.
for /f "tokens=2 delims=:." %%p in ('chcp ^<nul') do set "PAGE=%%p"
chcp 65001 <nul >nul
"%JAVA%" -XX:TieredStopAtLevel=1 -XX:+UseSerialGC %NARC_JAVA_OPTS% -jar "%NARC_JAR%" %*
set "RESULT=%ERRORLEVEL%"
if defined PAGE chcp %PAGE% <nul >nul
exit /b %RESULT%
