package org.minihadoop.common.daemon;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;

class DaemonPartsTest {
    @Test
    void aPauseCountsForNoMoreThanTheLongestGap() {
        AtomicLong now = new AtomicLong();
        Clock source = new Clock() {
            @Override
            public long nanos() {
                return now.get();
            }

            @Override
            public long millis() {
                return 0;
            }
        };
        AwakeClock clock = new AwakeClock(source, Duration.ofNanos(10));

        now.addAndGet(4);
        assertThat(clock.nanos()).isEqualTo(4);
        now.addAndGet(1_000_000);
        assertThat(clock.nanos()).isEqualTo(14);
    }

    @Test
    void aRefusalFailsOneRequestButABugIsFatal() {
        List<Throwable> fatal = new CopyOnWriteArrayList<>();
        try (EventThread thread = new EventThread("test", fatal::add)) {
            assertThatThrownBy(() -> Futures.await(thread.submit(() -> {
                        throw new IOException("No.");
                    })))
                    .hasMessage("No.");
            thread.execute(() -> {
                throw new IllegalStateException("Broken.");
            });
        }

        assertThat(fatal).singleElement().isInstanceOf(IllegalStateException.class);
    }

    @Test
    void aFailedStartClosesWhatItHadOpenedInReverse() {
        List<String> closed = new ArrayList<>();

        assertThatThrownBy(() -> Resources.open(resources -> {
                    resources.<AutoCloseable>add(() -> closed.add("first"));
                    resources.<AutoCloseable>add(() -> closed.add("second"));
                    throw new IOException("Port in use.");
                }))
                .hasMessage("Port in use.");

        assertThat(closed).containsExactly("second", "first");
    }
}
