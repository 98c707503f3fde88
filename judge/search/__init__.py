"""Looking for an input on which a solution fails or is slow, and making a failing one small."""
