package org.minihadoop.common.logging;

import java.util.Locale;
import org.slf4j.ILoggerFactory;
import org.slf4j.IMarkerFactory;
import org.slf4j.event.Level;
import org.slf4j.helpers.BasicMarkerFactory;
import org.slf4j.helpers.NOPMDCAdapter;
import org.slf4j.spi.MDCAdapter;
import org.slf4j.spi.SLF4JServiceProvider;

/**
 * Logs to standard error, at the level of the system property {@code minihadoop.log.level} (INFO). It is chosen with
 * {@code -Dslf4j.provider} and not registered as a service, so a program that embeds us keeps its own logging.
 */
public final class LogProvider implements SLF4JServiceProvider {
    private final Level threshold =
            Level.valueOf(System.getProperty("minihadoop.log.level", "INFO").toUpperCase(Locale.ROOT));

    @Override
    public ILoggerFactory getLoggerFactory() {
        return name -> new LineLogger(name, threshold, System.err);
    }

    @Override
    public IMarkerFactory getMarkerFactory() {
        return new BasicMarkerFactory();
    }

    @Override
    public MDCAdapter getMDCAdapter() {
        return new NOPMDCAdapter();
    }

    @Override
    public String getRequestedApiVersion() {
        return "2.0";
    }

    @Override
    public void initialize() {}
}
