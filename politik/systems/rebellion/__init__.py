"""Rebellion: affiliations fight month by month, and their scale follows their capital."""
