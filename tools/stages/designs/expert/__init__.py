"""What only this engine can do."""
