"""What users see: clusters, links and their uses, built from the stored state."""
