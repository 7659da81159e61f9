"""The benchmark: runs Crossgrain and its peers on the same work, and checks every answer."""
