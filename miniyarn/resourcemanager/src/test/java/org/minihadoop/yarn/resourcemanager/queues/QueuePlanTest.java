package org.minihadoop.yarn.resourcemanager.queues;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.minihadoop.common.error.BadInputException;
import org.minihadoop.yarn.resourcemanager.QueueSettings;

class QueuePlanTest {
    private static QueuePlan plan(String... lines) {
        return QueuePlan.from(QueueSettings.of(lines));
    }

    @Test
    void withNoSettingsOneQueueSharesEverythingFairly() throws IOException {
        QueueConfig queue = plan().leaf("default");

        assertThat(queue.path()).isEqualTo("root.default");
        assertThat(queue.shares()).isEqualTo(new QueueConfig.Shares(1, 1));
        assertThat(queue.policy().order()).isEqualTo(QueueConfig.Order.FAIR);
    }

    @Test
    void theValuesOfHadoopsSampleFileAreAccepted() throws IOException {
        QueuePlan plan = plan(
                "maximum-applications=10000",
                "maximum-am-resource-percent=0.1",
                "resource-calculator=org.apache.hadoop.yarn.util.resource.DefaultResourceCalculator",
                "root.queues=default",
                "root.default.capacity=100",
                "root.default.user-limit-factor=1",
                "root.default.maximum-capacity=100",
                "root.default.state=RUNNING",
                "root.default.acl_submit_applications=*",
                "root.default.acl_application_max_priority=*",
                "root.default.maximum-application-lifetime=-1",
                "node-locality-delay=40",
                "queue-mappings=",
                "queue-mappings-override.enable=false",
                "per-node-heartbeat.maximum-offswitch-assignments=1");

        assertThat(plan.leaf("default").policy().masterShare()).isEqualTo(0.1);
        assertThat(plan.leaf("default").policy().order()).isEqualTo(QueueConfig.Order.FIFO);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            root.queues=a,b;root.a.capacity=60;root.b.capacity=30 | add up to 90.0
            root.queues=a,a                                       | different names
            root.queues=a;root.a.capacity=[memory=1024]           | root.a.capacity
            root.queues=a;root.a.maximum-capacity=50              | root.a.maximum-capacity
            root.queues=a;root.a.ordering-policy=random           | one of fifo, fair
            root.queues=a;root.b.capacity=50                      | root.b.capacity is not supported
            node-locality-delay=-1                                | minihadoop.scheduler.locality-wait
            rack-locality-additional-delay=20                     | rack-locality-additional-delay is not supported
            root.acl_submit_application=;root.queues=a            | root.acl_submit_application is not supported
            queue-mappings=u:ann:a                                | queue-mappings is not supported
            """)
    void aSettingThatCannotBeHonouredIsRefusedByName(String lines, String message) {
        assertThatThrownBy(() -> plan(lines.split(";")))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(message);
    }

    @Test
    void aLastNameFindsAQueueOnlyIfItIsUnique() throws IOException {
        QueuePlan plan = plan(
                "root.queues=a,b",
                "root.a.capacity=50",
                "root.b.capacity=50",
                "root.a.queues=batch",
                "root.b.queues=batch");

        assertThat(plan.leaf("root.b.batch").path()).isEqualTo("root.b.batch");
        assertThatThrownBy(() -> plan.leaf("batch")).hasMessageContaining("root.a.batch, root.b.batch");
        assertThatThrownBy(() -> plan.leaf("a")).hasMessageContaining("no queue 'a' that takes applications");
    }

    @Test
    void aRightToAQueueReachesThoseUnderIt() throws IOException {
        QueueConfig.Access access = plan(
                        "root.acl_submit_applications= ",
                        "root.queues=a",
                        "root.a.acl_submit_applications=ann staff",
                        "root.a.queues=b")
                .leaf("b")
                .access();

        assertThat(access.letsSubmit(new User("ann", Set.of(), false))).isTrue();
        assertThat(access.letsSubmit(new User("bob", Set.of("staff"), false))).isTrue();
        assertThat(access.letsSubmit(new User("eve", Set.of("guests"), false))).isFalse();
    }
}
