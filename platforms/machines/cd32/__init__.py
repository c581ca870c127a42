"""The Amiga CD32."""
