"""Introduces each mechanic safely, then develops it."""
