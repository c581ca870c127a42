"""The Apple II Plus."""
