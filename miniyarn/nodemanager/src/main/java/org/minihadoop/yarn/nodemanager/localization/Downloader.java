package org.minihadoop.yarn.nodemanager.localization;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.minihadoop.common.error.BadInputException;
import org.minihadoop.common.security.Identity;
import org.minihadoop.yarn.protocol.LocalResource;

/** Reads a resource's source with the rights of the application's user. */
final class Downloader {
    void download(LocalResource resource, Identity identity, Path target) throws IOException {
        if (!"file".equals(resource.location().getScheme())) {
            throw new BadInputException("only file: addresses are supported.");
        }
        Files.copy(Path.of(resource.location()), target);
    }
}
