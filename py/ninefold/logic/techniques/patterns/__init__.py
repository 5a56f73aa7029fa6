"""The singles and the named patterns, which need only houses and peers."""
