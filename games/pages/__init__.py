"""The pages that draw on several features: home, a game's page, statistics and settings."""
