package org.minihadoop.yarn.protocol;

/**
 * Names a container. The bits of {@code number} above the lowest 40 are the epoch, which counts the ResourceManager's
 * restarts so that it never issues an id twice.
 */
public record ContainerId(AttemptId attempt, long number) {
    private static final int SEQUENCE_BITS = 40;

    public static ContainerId of(AttemptId attempt, long epoch, long sequence) {
        return new ContainerId(attempt, epoch << SEQUENCE_BITS | sequence);
    }

    public static ContainerId parse(String text) {
        IdText id = new IdText(text, "container_1700000000000_0001_01_000001");
        if (text.startsWith("container_e")) {
            return of(id.require(6).attempt(2), id.epoch(1), id.number(5));
        }
        return new ContainerId(id.require(5).attempt(1), id.number(4));
    }

    public ApplicationId application() {
        return attempt.application();
    }

    public long epoch() {
        return number >>> SEQUENCE_BITS;
    }

    @Override
    public String toString() {
        long epoch = epoch();
        long sequence = number & ((1L << SEQUENCE_BITS) - 1);
        String prefix = epoch == 0 ? "container_" : "container_e" + IdText.pad(epoch, 2) + "_";
        return prefix + application().suffix() + "_" + IdText.pad(attempt.number(), 2) + "_" + IdText.pad(sequence, 6);
    }
}
