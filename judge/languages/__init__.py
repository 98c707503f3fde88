"""The table of languages, their tools on this machine, and builds."""
