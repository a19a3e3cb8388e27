"""The weekly loop: the brief, the record of a night, and the step to the next week."""
