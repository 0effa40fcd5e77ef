package org.minihadoop.mapreduce.api;

/** The numbers from {@code start} up to, but not including, {@code end}. */
public record Range(long start, long end) {}
