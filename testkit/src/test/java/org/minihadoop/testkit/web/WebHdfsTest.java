package org.minihadoop.testkit.web;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.Socket;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.minihadoop.dfs.fs.FileSystem;
import org.minihadoop.dfs.protocol.FsPath;
import org.minihadoop.dfs.protocol.Mode;
import org.minihadoop.testkit.TestCluster;

class WebHdfsTest {
    private static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    private static TestCluster cluster;
    private static FileSystem files;

    @BeforeAll
    static void startCluster() throws IOException {
        cluster = TestCluster.builder().dataNodes(2).set("dfs.ls.limit", "7").start();
        files = cluster.fileSystem();
        files.write(FsPath.parse("/private/file"), new byte[10]);
        files.setMode(FsPath.parse("/private"), new Mode(0700));
    }

    @AfterAll
    static void stopCluster() throws IOException {
        cluster.close();
    }

    @Test
    void aFileOfSeveralBlocksIsWrittenAppendedToAndReadInRanges() throws Exception {
        byte[] contents = new byte[3_000_000];
        new SplittableRandom(1).nextBytes(contents);

        assertThat(transfer(
                                "PUT",
                                "/blocks?op=CREATE&blocksize=1048576&permission=640",
                                Arrays.copyOf(contents, 2_500_001))
                        .statusCode())
                .isEqualTo(201);
        assertThat(transfer("POST", "/blocks?op=APPEND", Arrays.copyOfRange(contents, 2_500_001, contents.length))
                        .statusCode())
                .isEqualTo(200);

        assertThat(transfer("GET", "/blocks?op=OPEN", new byte[0]).body()).isEqualTo(contents);
        assertThat(transfer("GET", "/blocks?OP=open&Offset=1000000&length=1500000", new byte[0])
                        .body())
                .isEqualTo(Arrays.copyOfRange(contents, 1_000_000, 2_500_000));
        assertThat(ask("GET", "/blocks?op=GETFILESTATUS").body())
                .contains("\"length\":3000000", "\"permission\":\"640\"");
    }

    @Test
    void aPathIsDecodedExactlyOnce() throws Exception {
        transfer("PUT", "/names/a%2520b+c%20%3F%23;=%E6%97%A5?op=CREATE", new byte[] {1});

        assertThat(files.list(FsPath.parse("/names")))
                .singleElement()
                .satisfies(file -> assertThat(file.name()).isEqualTo("a%20b+c ?#;=日"));
    }

    @Test
    void aListingOfManyPagesIsWhole() throws Exception {
        for (int i = 0; i < 30; i++) {
            files.mkdirs(FsPath.parse("/many/entry" + i));
        }

        assertThat(Pattern.compile("entry\\d+")
                        .matcher(ask("GET", "/many?op=LISTSTATUS").body())
                        .results()
                        .map(name -> name.group()))
                .hasSize(30)
                .doesNotHaveDuplicates();
        assertThat(ask("GET", "/many?op=LISTSTATUS_BATCH&startAfter=entry8").body())
                .contains("entry9", "\"remainingEntries\":0")
                .doesNotContain("entry8");
    }

    @Test
    void anUploadThatBreaksOffLeavesTheOldFileAndNothingElse() throws Exception {
        FsPath path = FsPath.parse("/broken/file");
        files.write(path, new byte[] {7});
        URI target = URI.create(ask("PUT", path + "?op=CREATE&overwrite=true")
                .headers()
                .firstValue("Location")
                .orElseThrow());

        try (Socket socket = new Socket(target.getHost(), target.getPort())) {
            String head = "PUT " + target.getRawPath() + "?" + target.getRawQuery()
                    + " HTTP/1.1\r\nContent-Length: 1000\r\n\r\nhalf";
            socket.getOutputStream().write(head.getBytes(US_ASCII));
            cluster.await("the upload to start", () -> files.list(path.parent()).size() == 2);
        }

        cluster.await(
                "the upload to be removed", () -> files.list(path.parent()).size() == 1);
        assertThat(files.readAllBytes(path)).containsExactly(7);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            GET    | /nothing?op=GETFILESTATUS               | 404 | FileNotFoundException
            GET    | /private?op=OPEN                        | 404 | Path is not a file
            GET    | /private/file?op=OPEN&user.name=ada     | 403 | AccessControlException
            DELETE | /private?op=DELETE                      | 403 | PathIsNotEmptyDirectoryException
            GET    | /private?op=DELETE                      | 400 | must be sent with DELETE
            PUT    | /private?op=CREATESNAPSHOT              | 400 | does not support the operation CREATESNAPSHOT
            GET    | /?op=LISTSTATUS&doas=ada                | 400 | doas
            PUT    | /new?op=MKDIRS&permission=999           | 400 | is not an octal mode
            GET    | /private/file?op=OPEN&offset=-1         | 400 | offset
            GET    | /private/file?op=OPEN&noredirect=true   | 200 | {"Location":"http://127.0.0.1:
            DELETE | /nothing?op=DELETE                      | 200 | {"boolean":false}
            """)
    void answersHaveHadoopsStatusAndSayWhy(String method, String target, int status, String text) throws Exception {
        HttpResponse<String> response = ask(method, target);

        assertThat(response.body()).contains(text);
        assertThat(response.statusCode()).isEqualTo(status);
    }

    @ParameterizedTest
    @CsvSource({"Origin, http://elsewhere.example", "Sec-Fetch-Site, cross-site"})
    void aPageOnAnotherSiteCannotDriveIt(String header, String value) throws Exception {
        HttpRequest request = HttpRequest.newBuilder(address("/private/file?op=TRUNCATE&newlength=0"))
                .header(header, value)
                .POST(BodyPublishers.noBody())
                .build();

        assertThat(HTTP.send(request, BodyHandlers.ofString()).body()).contains("AccessControlException");
        assertThat(files.status(FsPath.parse("/private/file")).length()).isEqualTo(10);
    }

    private static HttpResponse<String> ask(String method, String target) throws Exception {
        return HTTP.send(
                HttpRequest.newBuilder(address(target))
                        .method(method, BodyPublishers.noBody())
                        .build(),
                BodyHandlers.ofString(UTF_8));
    }

    private static HttpResponse<byte[]> transfer(String method, String target, byte[] body) throws Exception {
        URI dataNode =
                URI.create(ask(method, target).headers().firstValue("Location").orElseThrow());
        return HTTP.send(
                HttpRequest.newBuilder(dataNode)
                        .method(method, BodyPublishers.ofByteArray(body))
                        .build(),
                BodyHandlers.ofByteArray());
    }

    private static URI address(String target) {
        return URI.create(
                "http://" + cluster.settings().string("dfs.namenode.http-address", "") + "/webhdfs/v1" + target);
    }
}
