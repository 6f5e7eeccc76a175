"""Findings become faults, once, for every command: what is over is set apart, and symptoms fold under causes."""
