package org.minihadoop.acceptance.bench;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.Reducer;
import org.apache.hadoop.mapreduce.lib.input.KeyValueTextInputFormat;
import org.apache.hadoop.mapreduce.lib.input.MultipleInputs;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.hadoop.util.GenericOptionsParser;

/** The peer of our join example: a reduce-side join on Hadoop's API. Hadoop's own example joins only sorted inputs. */
public final class HadoopJoin {
    private static final byte[] LEFT = {0};
    private static final byte[] RIGHT = {1};
    private static final byte[] TAB = {'\t'};

    private HadoopJoin() {}

    public static void main(String[] allArguments) throws Exception {
        Configuration configuration = new Configuration();
        String[] paths = new GenericOptionsParser(configuration, allArguments).getRemainingArgs();
        Job job = Job.getInstance(configuration, "join");
        job.setJarByClass(HadoopJoin.class);
        MultipleInputs.addInputPath(job, new Path(paths[0]), KeyValueTextInputFormat.class, Left.class);
        MultipleInputs.addInputPath(job, new Path(paths[1]), KeyValueTextInputFormat.class, Right.class);
        job.setReducerClass(Pairing.class);
        job.setOutputKeyClass(Text.class);
        job.setOutputValueClass(Text.class);
        FileOutputFormat.setOutputPath(job, new Path(paths[2]));
        if (!job.waitForCompletion(true)) {
            throw new IOException("The join failed.");
        }
    }

    static class Left extends Mapper<Text, Text, Text, Text> {
        @Override
        protected void map(Text key, Text row, Mapper<Text, Text, Text, Text>.Context context)
                throws IOException, InterruptedException {
            row.append(tag(), 0, 1);
            context.write(key, row);
        }

        byte[] tag() {
            return LEFT;
        }
    }

    static final class Right extends Left {
        @Override
        byte[] tag() {
            return RIGHT;
        }
    }

    static final class Pairing extends Reducer<Text, Text, Text, Text> {
        private final Text joined = new Text();

        @Override
        protected void reduce(Text key, Iterable<Text> rows, Reducer<Text, Text, Text, Text>.Context context)
                throws IOException, InterruptedException {
            List<byte[]> lefts = new ArrayList<>();
            List<byte[]> rights = new ArrayList<>();
            for (Text row : rows) {
                int tagAt = row.getLength() - 1;
                (row.getBytes()[tagAt] == LEFT[0] ? lefts : rights).add(Arrays.copyOf(row.getBytes(), tagAt));
            }
            for (byte[] right : rights) {
                for (byte[] left : lefts) {
                    joined.set(left);
                    joined.append(TAB, 0, 1);
                    joined.append(right, 0, right.length);
                    context.write(key, joined);
                }
            }
        }
    }
}
