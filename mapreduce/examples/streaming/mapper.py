#!/usr/bin/env python3
"""Prints each word of its input with a count of 1. It works on bytes, so text in any encoding passes unharmed."""
import sys

for line in sys.stdin.buffer:
    sys.stdout.buffer.write(b"".join(word + b"\t1\n" for word in line.split()))
