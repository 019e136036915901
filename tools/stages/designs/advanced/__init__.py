"""Combines the mechanics, with less room for error."""
