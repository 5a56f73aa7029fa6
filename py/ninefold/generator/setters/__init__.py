"""Full grids, and the proper puzzles that are cut from one."""
