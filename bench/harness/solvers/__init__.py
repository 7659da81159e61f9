"""One adapter for each program: its command line, and how to read what it prints."""
