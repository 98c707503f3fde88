"""Online judges: importing problems and submitting solutions."""
