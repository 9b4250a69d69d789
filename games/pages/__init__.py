"""The pages that draw on several features: the way in, a game's page, statistics, settings."""
