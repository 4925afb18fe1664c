"""What `dicearena admin` needs beside the club: its database, backups, and plain output."""
