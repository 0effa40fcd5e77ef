package org.minihadoop.common.settings;

import java.io.IOException;
import java.io.InputStream;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import javax.xml.stream.Location;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import javax.xml.stream.XMLStreamWriter;
import org.minihadoop.common.error.BadInputException;

/** Hadoop's XML format for settings, as in {@code core-site.xml}. */
public final class SiteFile {
    /** One setting, and the line on which it starts. */
    public record Property(String key, String value, int line) {}

    private SiteFile() {}

    /** The file's settings in order, repeated keys included. */
    public static List<Property> read(Path file) throws IOException {
        XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        try (InputStream in = Files.newInputStream(file)) {
            return readConfiguration(factory.createXMLStreamReader(in));
        } catch (XMLStreamException e) {
            throw malformed(file, e);
        }
    }

    public static String format(Map<String, String> values) {
        StringWriter text = new StringWriter();
        try {
            XMLStreamWriter xml = XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(text);
            xml.writeStartElement("configuration");
            for (Map.Entry<String, String> setting : values.entrySet()) {
                xml.writeCharacters("\n  ");
                xml.writeStartElement("property");
                writeElement(xml, "name", setting.getKey());
                writeElement(xml, "value", setting.getValue());
                xml.writeEndElement();
            }
            xml.writeCharacters("\n");
            xml.writeEndElement();
            xml.close();
        } catch (XMLStreamException e) {
            throw new IllegalStateException("Writing to a string cannot fail", e);
        }
        return text + "\n";
    }

    private static void writeElement(XMLStreamWriter xml, String name, String text) throws XMLStreamException {
        xml.writeStartElement(name);
        // A parser turns a bare carriage return into a line feed.
        String[] pieces = text.split("\r", -1);
        xml.writeCharacters(pieces[0]);
        for (int i = 1; i < pieces.length; i++) {
            xml.writeEntityRef("#13");
            xml.writeCharacters(pieces[i]);
        }
        xml.writeEndElement();
    }

    private static List<Property> readConfiguration(XMLStreamReader xml) throws XMLStreamException {
        nextChild(xml);
        expect(xml, "configuration");
        List<Property> properties = new ArrayList<>();
        while (nextChild(xml)) {
            expect(xml, "property");
            properties.add(readProperty(xml));
        }
        // Reading on to the end refuses a second <configuration>, whose settings would otherwise be lost unseen.
        while (xml.hasNext()) {
            xml.next();
        }
        return properties;
    }

    private static Property readProperty(XMLStreamReader xml) throws XMLStreamException {
        int line = xml.getLocation().getLineNumber();
        String key = Objects.requireNonNullElse(xml.getAttributeValue(null, "name"), "");
        String value = Objects.requireNonNullElse(xml.getAttributeValue(null, "value"), "");
        while (nextChild(xml)) {
            switch (xml.getLocalName()) {
                case "name" -> key = xml.getElementText();
                case "value" -> value = xml.getElementText();
                case "description", "final", "source", "tag" -> xml.getElementText();
                default -> expect(xml, "name> or <value");
            }
        }
        if (key.isBlank()) {
            throw new XMLStreamException("This <property> has no <name>.", xml.getLocation());
        }
        return new Property(key.strip(), value, line);
    }

    /** Moves to the next child element and returns true, or to the end of this element. */
    private static boolean nextChild(XMLStreamReader xml) throws XMLStreamException {
        int event;
        do {
            event = xml.next();
        } while (event != XMLStreamConstants.START_ELEMENT && event != XMLStreamConstants.END_ELEMENT);
        return event == XMLStreamConstants.START_ELEMENT;
    }

    private static void expect(XMLStreamReader xml, String element) throws XMLStreamException {
        if (!xml.getLocalName().equals(element)) {
            throw new XMLStreamException(
                    "<" + xml.getLocalName() + "> is not supported here; expected <" + element + ">.",
                    xml.getLocation());
        }
    }

    private static BadInputException malformed(Path file, XMLStreamException failure) {
        // The JDK's message is the position, a line break, "Message: " and then the cause.
        String cause = String.valueOf(failure.getMessage()).replaceFirst("(?s).*Message: ", "");
        Location location = failure.getLocation();
        String line = location == null ? "" : ", line " + location.getLineNumber();
        return new BadInputException(file + line + ": " + cause + " Correct the file and try again.");
    }
}
