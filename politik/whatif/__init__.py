"""Forecasts, comparisons and levers."""
