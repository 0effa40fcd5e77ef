package org.minihadoop.mapreduce.examples;

import java.io.IOException;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;
import org.minihadoop.mapreduce.api.Bytes;
import org.minihadoop.mapreduce.api.Context;
import org.minihadoop.mapreduce.api.Input;
import org.minihadoop.mapreduce.api.Job;
import org.minihadoop.mapreduce.api.JobException;
import org.minihadoop.mapreduce.api.Mapper;
import org.minihadoop.mapreduce.api.Output;
import org.minihadoop.mapreduce.api.Reducer;

/** Checks the output of {@link TeraSort}. Its report has the rows' checksum, and a line that begins "error" for each fault. */
public final class TeraValidate {
    private TeraValidate() {}

    public static void main(String[] args) throws IOException {
        JobException.require(args.length == 2, "Usage: teravalidate <out-dir> <report-dir>");
        Job.named("TeraValidate")
                .map(Input.fixedLength(GenSortRows.ROW_BYTES, args[0]), Place.class, Stretch.class, new FindStretches())
                .reducers(1)
                .reduce(Output.text(args[1]), new CompareStretches())
                .run();
    }

    record Place(String file, long offset) {}

    /** Rows that follow one another in a file, and are in order. */
    record Stretch(Bytes firstKey, Bytes lastKey, long checksum) {}

    private static final class FindStretches implements Mapper<Bytes, Place, Stretch> {
        private static final long serialVersionUID = 1;

        private final Bytes lastKey = Bytes.of(new byte[GenSortRows.KEY_BYTES]);
        private Bytes firstKey = new Bytes();
        private transient @Nullable Place start;
        private long checksum;

        @Override
        public void map(Bytes row, Context<Place, Stretch> out) {
            Bytes key = row.slice(0, GenSortRows.KEY_BYTES);
            if (start == null || key.compareTo(lastKey) < 0 || !start.file().equals(out.inputFile())) {
                cleanUp(out);
                start = new Place(out.inputFile(), out.inputOffset());
                firstKey = key.copy();
                checksum = 0;
            }
            System.arraycopy(key.array(), key.offset(), lastKey.array(), 0, key.length());
            checksum += GenSortRows.checksum(row);
        }

        @Override
        public void cleanUp(Context<Place, Stretch> out) {
            if (start != null) {
                out.emit(start, new Stretch(firstKey, lastKey, checksum));
            }
        }
    }

    private static final class CompareStretches implements Reducer<Place, Stretch, String, String> {
        private static final long serialVersionUID = 1;

        private BigInteger checksum = BigInteger.ZERO;
        private Bytes lastKey = new Bytes();
        private String lastFile = "";

        @Override
        public void reduce(Place place, Iterable<Stretch> stretches, Context<String, String> out) {
            String file = place.file().substring(place.file().lastIndexOf('/') + 1);
            for (Stretch stretch : stretches) {
                if (stretch.firstKey().compareTo(lastKey) < 0) {
                    out.emit("error", describeFault(file, stretch.firstKey()));
                }
                checksum = checksum.add(BigInteger.valueOf(stretch.checksum()));
                lastKey = stretch.lastKey();
                lastFile = file;
            }
        }

        @Override
        public void cleanUp(Context<String, String> out) {
            out.emit("checksum", checksum.toString(16));
        }

        private String describeFault(String file, Bytes key) {
            return file.equals(lastFile)
                    ? "misorder in " + file + " between " + lastKey + " and " + key
                    : "bad key partitioning: " + lastFile + " ends with " + lastKey + ", " + file + " begins with "
                            + key;
        }
    }
}
