package org.minihadoop.mapreduce.examples;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.minihadoop.common.settings.Settings;
import org.minihadoop.mapreduce.engine.driver.Driver;

class ExamplesTest {
    @TempDir
    Path directory;

    @Test
    void wordCountCanFoldCaseAndSplitAtCommas() throws IOException {
        String input = write(
                "in",
                "Bus, Car, bus,  car, train, car, bus, car, train, bus,TRAIN,BUS , buS , caR , CAR, car, BUS, TRAIN");

        run(Example.WORDCOUNT, "-uppercase", "-separators", ",", input, path("out"));

        assertThat(output("out")).isEqualTo("BUS\t7\nCAR\t7\nTRAIN\t4\n");
    }

    @Test
    void wordCountLeavesBytesThatAreNotUtf8AsTheyAre() throws IOException {
        run(Example.WORDCOUNT, write("one", "caf\u00e9 \u00ff\n"), write("two", "caf\u00e9"), path("out"));

        assertThat(output("out")).isEqualTo("caf\u00e9\t2\n\u00ff\t1\n");
    }

    @Test
    void grepListsTheCommonestMatchFirst() throws IOException {
        run(Example.GREP, write("in", "id=c id=b\nid=b id=a"), path("out"), "id=(\\w)", "1");

        assertThat(output("out")).isEqualTo("2\tb\n1\ta\n1\tc\n");
    }

    @Test
    void sortsOrderLinesAndPairs() throws IOException {
        String input = write("in", "10 2\n9 30\n9 4\n");

        run(Example.SORT, input, path("lines"));
        run(Example.SECONDARYSORT, input, path("pairs"));

        assertThat(output("lines")).isEqualTo("10 2\n9 30\n9 4\n");
        assertThat(output("pairs")).isEqualTo("9\t4\n9\t30\n10\t2\n");
    }

    @Test
    void joinPairsEachLeftRowWithEachRightRowOfItsKey() throws IOException {
        run(Example.JOIN, write("left", "1\tAda\n2\tBo\n1\tAl"), write("right", "3\tink\n1\tpen\t2"), path("out"));

        assertThat(output("out")).isEqualTo("1\tAda\tpen\t2\n1\tAl\tpen\t2\n");
    }

    @Test
    void ratingsReadsEachFormOfMovieLensAndRefusesOtherLines() throws IOException {
        write("in/tabs", "10\t5\t3\t881250949\n2\t6\t3\t881250949\n\n");
        write("in/colons", "2::7::5::978300760");
        write("in/commas", "userId,movieId,rating,timestamp\r\n\"2\",\"8\",\"4.5\",\"964982703\"\r\n");

        run(Example.RATINGS, path("in"), path("out"));

        assertThat(output("out")).isEqualTo("2\t3\n10\t1\n");
        assertThatThrownBy(() -> run(Example.RATINGS, write("bad", "1,2,3,4\nfive stars"), path("refused")))
                .hasMessageContainingAll("not a rating", "byte 8 of");
    }

    @Test
    void piIsNearlyPi() throws IOException {
        PrintStream original = System.out;
        ByteArrayOutputStream printed = new ByteArrayOutputStream();
        System.setOut(new PrintStream(printed, true, UTF_8));
        try {
            run(Example.PI, "4", "25k");
        } finally {
            System.setOut(original);
        }

        assertThat(printed.toString(UTF_8)).startsWith("Estimated value of Pi is 3.141");
    }

    @Test
    void teraValidateFindsFaultsBeforeTeraSortAndNoneAfter() throws IOException {
        run(Example.TERAGEN, "1k", path("rows"));
        run(Example.TERASORT, path("rows"), path("sorted"));
        run(Example.TERAVALIDATE, path("rows"), path("before"));
        run(Example.TERAVALIDATE, path("sorted"), path("after"));

        assertThat(output("after")).matches("checksum\t[0-9a-f]+\n");
        assertThat(output("before"))
                .startsWith("error\tmisorder in part-m-00000")
                .endsWith(output("after"));
    }

    private void run(Example example, String... arguments) throws IOException {
        Driver.runBuiltIn(
                Settings.of(Map.of("fs.defaultFS", "file:///")),
                example.mainClass().getName(),
                List.of(arguments));
    }

    private String path(String name) {
        return directory.resolve(name).toString();
    }

    private String write(String name, String bytes) throws IOException {
        Files.createDirectories(directory.resolve(name).getParent());
        return Files.writeString(directory.resolve(name), bytes, ISO_8859_1).toString();
    }

    private String output(String name) throws IOException {
        return Files.readString(directory.resolve(name).resolve("part-r-00000"), ISO_8859_1);
    }
}
