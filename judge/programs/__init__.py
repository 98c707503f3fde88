"""Building and running programs. This layer reports facts and knows no problem layout."""
