"""What `./run benchmark` measures. No report and no claim reads it."""
