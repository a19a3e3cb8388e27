"""The Moot: a Traveller subsector's nobles in session, after Matt Frisbee's article."""
