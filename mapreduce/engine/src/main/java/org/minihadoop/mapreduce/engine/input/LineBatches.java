package org.minihadoop.mapreduce.engine.input;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.minihadoop.common.error.BadInputException;
import org.minihadoop.mapreduce.engine.split.FilePart;
import org.minihadoop.mapreduce.engine.split.InputFile;
import org.minihadoop.mapreduce.engine.split.SplitSizes;

/** Cuts a file into parts that each hold the same number of lines, which takes reading it. */
public final class LineBatches {
    private LineBatches() {}

    public static List<FilePart> cut(InputFile file, int linesPerPart, PartStream.Reading reading) throws IOException {
        if (file.whole().codec().isPresent()) {
            throw new BadInputException(file.location()
                    + " is compressed, so it cannot be cut into batches of lines. Decompress it first.");
        }
        List<FilePart> parts = new ArrayList<>();
        long start = 0;
        long count = 0;
        try (PartStream in = PartStream.open(file.whole(), reading)) {
            LineReader lines = new LineReader(in);
            for (; lines.next() != null; count++) {
                // Only the first part can begin at zero, so an empty first line shares its batch with the second.
                if (count % linesPerPart == 0 && lines.offset() > 1 && count > 0) {
                    // A line belongs to the part that holds the byte before it.
                    parts.add(file.part(start, lines.offset() - 1));
                    start = lines.offset() - 1;
                    SplitSizes.requireFewEnough(parts.size());
                }
            }
        }
        if (count > 0) {
            parts.add(file.part(start, file.length()));
        }
        return parts;
    }
}
