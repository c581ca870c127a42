"""Conquest on a machine. Only `campaign` holds the true state; all else draws a view."""
