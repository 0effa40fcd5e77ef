package org.minihadoop.acceptance.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedOutputStream;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.SplittableRandom;
import java.util.function.IntFunction;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import org.minihadoop.acceptance.cluster.PartFiles;

/** A join of a million customers with ten million orders, about 400 MB of text. */
final class JoinRow implements Row {
    private static final String CUSTOMERS = Trial.FOLDER + "/customers";
    private static final String ORDERS = Trial.FOLDER + "/orders";
    private static final String OUTPUT = Trial.FOLDER + "/joined";
    private static final String REDUCERS = "-Dmapreduce.job.reduces=2";
    private static final int CUSTOMER_COUNT = 1_000_000;
    private static final int ORDER_COUNT = 10_000_000;

    @Override
    public String name() {
        return "join";
    }

    @Override
    public void prepare(Trial trial) throws IOException {
        write(trial, CUSTOMERS, CUSTOMER_COUNT, id -> id + "\t" + customer(id));
        write(trial, ORDERS, ORDER_COUNT, id -> buyerOf(id) + "\t" + order(id));
    }

    @Override
    public List<Figure> run(Trial trial) throws IOException {
        trial.remove(OUTPUT);
        List<String> command = new ArrayList<>(
                trial.contender() == Contender.HADOOP
                        ? List.of("hadoop", "jar", peerJar(trial).toString(), HadoopJoin.class.getName())
                        : List.of("mapred", "example", "join"));
        command.addAll(List.of(REDUCERS, CUSTOMERS, ORDERS, OUTPUT));
        return List.of(Figure.time(name(), trial.time(command.toArray(new String[0]))));
    }

    @Override
    public void check(Trial trial) throws IOException {
        long sum = 0;
        for (int id = 0; id < ORDER_COUNT; id++) {
            sum += (buyerOf(id) + "\t" + customer(buyerOf(id)) + "\t" + order(id)).hashCode();
        }
        for (org.apache.hadoop.fs.Path part : PartFiles.list(trial.files(), OUTPUT)) {
            try (BufferedReader lines =
                    new BufferedReader(new InputStreamReader(trial.files().open(part), UTF_8))) {
                sum -= lines.lines().mapToLong(String::hashCode).sum();
            }
        }
        trial.expect(sum == 0, "the lines' hashes add up to those of each order with its customer");
    }

    private static String customer(int id) {
        return "Customer number " + id + "\tregion " + id % 97;
    }

    private static String order(int id) {
        return "order " + id + "\titem " + id % 9973 + "\t" + id % 7;
    }

    private static int buyerOf(int order) {
        return new SplittableRandom(order).nextInt(CUSTOMER_COUNT);
    }

    private static void write(Trial trial, String path, int count, IntFunction<String> line) throws IOException {
        try (OutputStream out = new BufferedOutputStream(trial.files().create(Trial.path(path)))) {
            for (int id = 0; id < count; id++) {
                out.write((line.apply(id) + "\n").getBytes(UTF_8));
            }
        }
    }

    private static Path peerJar(Trial trial) throws IOException {
        return trial.inputs().file("join.jar", out -> {
            try (JarOutputStream jar = new JarOutputStream(out)) {
                for (Class<?> member : HadoopJoin.class.getNestMembers()) {
                    String name = member.getName().replace('.', '/') + ".class";
                    jar.putNextEntry(new JarEntry(name));
                    try (InputStream code = Objects.requireNonNull(member.getResourceAsStream("/" + name))) {
                        code.transferTo(jar);
                    }
                }
            }
        });
    }
}
