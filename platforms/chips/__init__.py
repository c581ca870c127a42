"""The hardware, a file per chip. Chips import only numpy and each other."""
