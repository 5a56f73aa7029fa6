"""Help for a player, and practice for a learner."""
