@echo off
rem Opens a terminal on the desktop, in which narc is a command.
set "PATH=%~dp0bin;%PATH%"
cd /d "%USERPROFILE%"
if exist Desktop cd Desktop
echo To start a project, type: narc new ferry
cmd /k
