"""Taking a campaign out to the table: one format a file, each made from a timeline."""
