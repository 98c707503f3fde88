"""Writing a problem: starting it, generating its tests and verifying them."""
