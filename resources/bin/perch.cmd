@echo off
rem The command line of the desktop app, which needs no Node. Add this folder to your PATH.
setlocal
set "ELECTRON_RUN_AS_NODE=1"
"%~dp0..\..\Perch.exe" "%~dp0..\app\electron\cli\launcher\perch.cjs" %*
exit /b %errorlevel%
