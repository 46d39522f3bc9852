@echo off
rem Agents run this for each hook event: perch-hook AGENT EVENT. Perch rewrites it on upgrade.
rem The installed copy has paths and the agents' profiles filled in for the words in double braces.
rem There are no blocks in brackets, which a bracket in a path would end.
setlocal DisableDelayedExpansion
{{codePage}}
set "node={{node}}"
set "app={{app}}"
for %%F in ("%~dp0..") do set "PERCH_HOME=%%~fF"
set "NODE_OPTIONS="
set "NODE_EXTRA_CA_CERTS="

if not exist "%node%" for %%F in (node.exe) do set "node=%%~$PATH:F"
if not exist "%node%" set "ELECTRON_RUN_AS_NODE=1"
if not exist "%node%" set "node=%app%"

set "fault=no Node.js was found"
if not exist "%node%" goto failed
set "fault=its program file is missing"
if not exist "%~dp0guard.cjs" goto failed
for %%F in ("%~dp0guard.cjs" "%~dp0loader.cjs") do if "%%~zF"=="0" goto failed
"%node%" "%~dp0loader.cjs" %*
if %errorlevel% equ 0 exit /b 0
if %errorlevel% equ 2 exit /b 2
set "fault=it ended with status %errorlevel%"

:failed
>&2 echo Perch's guard could not run: %fault%. Tell the user: to repair it, start Perch or run `perch install %1`. To remove it, run `perch uninstall %1`, or delete the hooks that name perch-hook from the agent's settings.
rem Exit 2 blocks a tool. On other events it would refuse prompts, or keep the agent from stopping.
if "%~2"=="" exit /b 2
for %%E in ({{blockingEvents}}) do if "%~1 %~2"=="%%~E" exit /b 2
exit /b 1
