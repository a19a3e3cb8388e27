"""Reading a GM's files. A reader fills in `Findings`; `applying` puts them into a campaign."""
