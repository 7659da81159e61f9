"""Scripts that the harness runs as processes of their own."""
