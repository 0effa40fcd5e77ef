package org.minihadoop.yarn.protocol;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.net.URI;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.minihadoop.common.error.BadInputException;
import org.minihadoop.common.security.Credentials;
import org.minihadoop.yarn.wire.LaunchContextProto;
import org.minihadoop.yarn.wire.NothingProto;
import org.minihadoop.yarn.wire.ResourcesProto;
import org.minihadoop.yarn.wire.SubmissionProto;

class SubmissionProtosTest {
    private static final Submission SUBMISSION = new Submission(
            new ApplicationId(1, 2),
            new Description("названіе", "YARN", "batch", 4, Set.of("nightly")),
            Optional.of(new Submission.Master(
                    new Resource(512, 2),
                    new LaunchContext(
                            List.of("run", "it"),
                            Map.of("A", "b"),
                            Map.of(
                                    "local",
                                    LocalResource.file(URI.create("file:/with%20space/50%25.jar"), 5, 6),
                                    "remote",
                                    LocalResource.file(URI.create("hdfs://host:8020/a"), 7, 8)),
                            Credentials.EMPTY,
                            Map.of()))),
            new Submission.Retries(3, true, 1000));

    @Test
    void aSubmissionSurvivesTheWire() throws IOException {
        assertThat(SubmissionProtos.fromProto(SubmissionProtos.toProto(SUBMISSION)))
                .isEqualTo(SUBMISSION);
    }

    @Test
    void whatWeDoNotScheduleIsRefusedByName() {
        SubmissionProto plain = SubmissionProtos.toProto(SUBMISSION);
        ResourcesProto.Builder withGpu = plain.getMasterResources().toBuilder()
                .addAmounts(ResourcesProto.Amount.newBuilder()
                        .setKind("yarn.io/gpu")
                        .setValue(1));

        assertRefused(plain.toBuilder().setNodeLabels("fast"), "Node labels");
        assertRefused(plain.toBuilder().setMasterResources(withGpu), "yarn.io/gpu");
        assertRefused(plain.toBuilder().addTimeouts(NothingProto.getDefaultInstance()), "timeouts");
        assertRefused(
                plain.toBuilder()
                        .setMasterLaunch(plain.getMasterLaunch().toBuilder()
                                .setRetry(LaunchContextProto.Retry.newBuilder().setPolicy(1))),
                "retry policies");
    }

    private static void assertRefused(SubmissionProto.Builder submission, String name) {
        assertThatThrownBy(() -> SubmissionProtos.fromProto(submission.build()))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(name);
    }
}
