package org.minihadoop.yarn.protocol;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.minihadoop.common.error.BadInputException;

class IdsTest {
    @Test
    void idsAreWrittenAndReadAsHadoopWritesThem() {
        AttemptId attempt = new AttemptId(new ApplicationId(1700000000000L, 12), 3);

        assertThat(ApplicationId.parse("application_1700000000000_0012"))
                .isEqualTo(attempt.application())
                .hasToString("application_1700000000000_0012");
        assertThat(AttemptId.parse("appattempt_1700000000000_0012_000003"))
                .isEqualTo(attempt)
                .hasToString("appattempt_1700000000000_0012_000003");
        assertThat(ContainerId.parse("container_1700000000000_0012_03_000045"))
                .isEqualTo(ContainerId.of(attempt, 0, 45))
                .hasToString("container_1700000000000_0012_03_000045");
        assertThat(ContainerId.parse("container_e07_1700000000000_0012_03_1234567"))
                .isEqualTo(ContainerId.of(attempt, 7, 1234567))
                .hasToString("container_e07_1700000000000_0012_03_1234567");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "application_1",
                "application_1_",
                "application_1_-2",
                "job_1_2",
                "application_1_2_3",
                "application_1_99999999999",
                "application_../_1"
            })
    void aMalformedIdIsRefusedWithAnExample(String text) {
        assertThatThrownBy(() -> ApplicationId.parse(text))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("application_1700000000000_0001");
    }
}
