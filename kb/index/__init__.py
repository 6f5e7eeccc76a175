"""The derived TF-IDF index over the three layers of cases."""
