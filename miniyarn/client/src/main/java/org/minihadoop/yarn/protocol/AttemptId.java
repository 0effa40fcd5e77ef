package org.minihadoop.yarn.protocol;

/** Names one run of an application's master. The first is number 1. */
public record AttemptId(ApplicationId application, int number) {
    public static AttemptId parse(String text) {
        IdText id = new IdText(text, "appattempt_1700000000000_0001_000001");
        return id.require(4).attempt(1);
    }

    @Override
    public String toString() {
        return "appattempt_" + application.suffix() + "_" + IdText.pad(number, 6);
    }
}
