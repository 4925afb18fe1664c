"""What the host of a server does, and reports from players."""
