@echo off
rem On Windows, double-click this file to start politik.
setlocal
title politik
if not exist "%~dp0start.py" goto zipped

echo Looking for Python...
rem Each is tried, since Windows has a "python" that only opens its Store.
set "PYTHON=py -3"
call :try
if %errorlevel% equ 0 goto found
set "PYTHON=python"
call :try
if %errorlevel% equ 0 goto found
set "PYTHON=python3"
call :try
if %errorlevel% equ 0 goto found
echo politik needs Python, which is free, and this computer does not have it yet.
echo Install it from https://www.python.org/downloads/ and double-click this file again.
goto stay

:found
%PYTHON% "%~dp0start.py" app %*
if %errorlevel% equ 0 exit /b 0
echo.
echo politik has stopped. The lines above say why.
goto stay

:zipped
echo This file needs the rest of politik's folder beside it.
echo Right-click the ZIP file, choose Extract All, and start politik from the new folder.

:stay
pause
exit /b 1

:try
%PYTHON% -c "import sys; sys.exit(sys.hexversion < 0x03080000)" <nul >nul 2>nul
exit /b %errorlevel%
