package org.minihadoop.yarn.nodemanager.localization;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Collections;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.minihadoop.common.error.BadInputException;
import org.minihadoop.yarn.protocol.LocalResource;

/** Turns a downloaded file into what its resource's type asks for. As in Hadoop, the name's ending gives the format. */
final class Archives {
    private static final int BUFFER_BYTES = 64 * 1024;

    private Archives() {}

    /** {@code download} is used up, and {@code target}, which has the source's name, becomes a file or a folder. */
    static void install(Path download, LocalResource resource, Path target, long mostBytes) throws IOException {
        String name = String.valueOf(target.getFileName()).toLowerCase(Locale.ROOT);
        boolean isZip = name.endsWith(".zip") || name.endsWith(".jar");
        boolean isGzip = name.endsWith(".tar.gz") || name.endsWith(".tgz");
        boolean isArchive = (isZip || isGzip || name.endsWith(".tar")) && Files.isRegularFile(download);
        if (resource.type() == LocalResource.Type.FILE || !isArchive) {
            Files.move(download, target);
        } else if (resource.type() == LocalResource.Type.PATTERN && name.endsWith(".jar")) {
            Pattern wanted = pattern(resource.pattern().isEmpty() ? ".*" : resource.pattern());
            unzip(download, wanted.asMatchPredicate(), new Unpacker(target, mostBytes));
            Files.move(download, target.resolve(target.getFileName()), StandardCopyOption.REPLACE_EXISTING);
        } else {
            if (isZip) {
                unzip(download, entry -> true, new Unpacker(target, mostBytes));
            } else {
                untar(download, isGzip, new Unpacker(target, mostBytes));
            }
            Files.delete(download);
        }
    }

    private static Pattern pattern(String text) {
        try {
            return Pattern.compile(text);
        } catch (PatternSyntaxException e) {
            throw new BadInputException(
                    "its pattern '" + text + "' is not a regular expression: " + e.getDescription());
        }
    }

    private static void unzip(Path archive, Predicate<String> isWanted, Unpacker unpacker) throws IOException {
        try (ZipFile zip = new ZipFile(archive.toFile())) {
            for (ZipEntry entry : Collections.list(zip.entries())) {
                if (!isWanted.test(entry.getName())) {
                    continue;
                }
                if (entry.isDirectory()) {
                    unpacker.directory(entry.getName());
                } else {
                    try (InputStream contents = zip.getInputStream(entry)) {
                        unpacker.file(entry.getName(), contents);
                    }
                }
            }
        }
    }

    private static void untar(Path archive, boolean isGzip, Unpacker unpacker) throws IOException {
        try (InputStream file = new BufferedInputStream(Files.newInputStream(archive), BUFFER_BYTES);
                TarArchiveInputStream tar = new TarArchiveInputStream(
                        isGzip ? new GZIPInputStream(file, BUFFER_BYTES) : file, UTF_8.name())) {
            for (TarArchiveEntry entry = tar.getNextEntry(); entry != null; entry = tar.getNextEntry()) {
                if (entry.isDirectory()) {
                    unpacker.directory(entry.getName());
                } else if (entry.isSymbolicLink()) {
                    unpacker.symbolicLink(entry.getName(), entry.getLinkName());
                } else if (entry.isLink()) {
                    unpacker.hardLink(entry.getName(), entry.getLinkName());
                } else {
                    unpacker.file(entry.getName(), tar);
                }
            }
        }
        unpacker.finish();
    }
}
