package org.minihadoop.mapreduce.engine.split;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.minihadoop.common.error.BadInputException;
import org.minihadoop.common.settings.Settings;

/** Cuts files into parts as Hadoop does, and packs small parts together. A part is a block, within these bounds. */
public record SplitSizes(long least, long most) {
    /** Far above real use: a master keeps a record of every task. */
    private static final int MOST_MAPS = 1_000_000;
    /** A last piece of up to a tenth more is not worth a task of its own. */
    private static final double SLACK = 1.1;

    private static final long PACK_BYTES = 128L << 20;
    /** A part that weighs less than this share of a pack is small. */
    private static final int SMALL_SHARE = 8;
    /** Opening a file takes about as long as mapping this many bytes. */
    private static final long OPENING_WEIGHT = 64 * 1024;

    private static final int COMPRESSED_WEIGHT = 4;

    public static SplitSizes from(Settings settings) {
        return new SplitSizes(
                Math.max(1, settings.size("mapreduce.input.fileinputformat.split.minsize", 1)),
                settings.size("mapreduce.input.fileinputformat.split.maxsize", Long.MAX_VALUE));
    }

    public static void requireFewEnough(long maps) {
        if (maps > MOST_MAPS) {
            throw new BadInputException("The job would have more than " + MOST_MAPS + " map tasks. Give each more"
                    + " input, as with mapreduce.input.fileinputformat.split.minsize.");
        }
    }

    public List<FilePart> cut(InputFile file) {
        long size = bounded(file.blockSize() > 0 ? file.blockSize() : PACK_BYTES);
        requireFewEnough(file.length() / size);
        List<FilePart> parts = new ArrayList<>();
        long start = 0;
        for (; file.length() - start > size * SLACK; start += size) {
            parts.add(file.part(start, start + size));
        }
        parts.add(file.part(start, file.length()));
        return parts;
    }

    /** The parts of each map task: a large one alone, and small ones together with others on the same host. */
    public List<List<FilePart>> pack(List<FilePart> parts) {
        long capacity = bounded(PACK_BYTES);
        List<List<FilePart>> packs = new ArrayList<>();
        Map<String, List<FilePart>> smallByHost = new TreeMap<>();
        List<FilePart> small = new ArrayList<>();
        long smallWeight = 0;
        for (FilePart part : parts) {
            if (part.isWholeFile() && weightOf(part) < capacity / SMALL_SHARE) {
                small.add(part);
                smallWeight += weightOf(part);
            } else {
                packs.add(List.of(part));
            }
        }
        if (smallWeight > capacity) {
            for (FilePart part : small) {
                String host = part.hosts().isEmpty() ? "" : part.hosts().get(0);
                smallByHost.computeIfAbsent(host, any -> new ArrayList<>()).add(part);
            }
            small.clear();
            smallByHost.values().forEach(small::addAll);
        }
        fill(small, capacity, packs);
        return packs;
    }

    /** The hosts that hold at least half as many of these bytes as the host that holds the most. */
    public static List<String> hostsOf(List<FilePart> parts) {
        Map<String, Long> bytesByHost = new LinkedHashMap<>();
        for (FilePart part : parts) {
            for (String host : part.hosts()) {
                bytesByHost.put(host, bytesByHost.getOrDefault(host, 0L) + part.length());
            }
        }
        List<String> hosts = new ArrayList<>();
        long most = bytesByHost.isEmpty() ? 0 : Collections.max(bytesByHost.values());
        for (Map.Entry<String, Long> host : bytesByHost.entrySet()) {
            if (host.getValue() >= most / 2) {
                hosts.add(host.getKey());
            }
        }
        return hosts;
    }

    private static void fill(List<FilePart> small, long capacity, List<List<FilePart>> packs) {
        long room = 0;
        for (FilePart part : small) {
            if (weightOf(part) > room) {
                packs.add(new ArrayList<>());
                room = capacity;
            }
            packs.get(packs.size() - 1).add(part);
            room -= weightOf(part);
        }
    }

    private long bounded(long size) {
        return Math.max(least, Math.min(most, size));
    }

    private static long weightOf(FilePart part) {
        return OPENING_WEIGHT + part.length() * (part.codec().isPresent() ? COMPRESSED_WEIGHT : 1);
    }
}
