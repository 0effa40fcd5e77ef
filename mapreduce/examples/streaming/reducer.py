#!/usr/bin/env python3
"""Adds up the counts of each word. Its input is sorted, so the lines of one word come together."""
import itertools
import sys

records = (line.split(b"\t") for line in sys.stdin.buffer)
for word, group in itertools.groupby(records, key=lambda record: record[0]):
    sys.stdout.buffer.write(b"%s\t%d\n" % (word, sum(int(count) for _, count in group)))
