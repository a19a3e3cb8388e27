"""Tests that drive JupyterLab and Voila in Chromium."""
