"""Other programs' links, codes and files: a module for each program, and a few that they share."""
