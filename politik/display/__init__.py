"""Reports, tables and forecasts, as a cell shows them."""
