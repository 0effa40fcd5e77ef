package org.minihadoop.mapreduce.engine.split;

import java.util.List;

/** One map task's input: {@code length} bytes that lie on {@code hosts}, described as its front chooses. */
public record Split(byte[] description, long length, List<String> hosts) {}
