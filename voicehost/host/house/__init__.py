"""Where the table departs from the printed rules, in any game."""
