"""Gameplay: models (repository), services (controller) and views."""
