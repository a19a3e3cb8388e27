"""Reading a GM's files. A reader fills a `Haul`; `applying` puts a haul into a campaign."""
