"""Thin views: read the request, call a service, render."""
