package org.minihadoop.mapreduce.engine.typed;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import org.minihadoop.common.settings.Settings;
import org.minihadoop.dfs.client.FileSystems;
import org.minihadoop.dfs.fs.CreateOptions;
import org.minihadoop.dfs.fs.Location;
import org.minihadoop.mapreduce.api.JobException;
import org.minihadoop.mapreduce.api.JobFiles;
import org.minihadoop.mapreduce.engine.input.PartStream;
import org.minihadoop.mapreduce.engine.split.FilePart;
import org.minihadoop.mapreduce.engine.split.InputFile;
import org.minihadoop.mapreduce.engine.split.InputFiles;

/** The file systems, as a job's own code may use them. */
public final class ClusterFiles implements JobFiles {
    private final FileSystems fileSystems;

    public ClusterFiles(FileSystems fileSystems) {
        this.fileSystems = fileSystems;
    }

    @Override
    public InputStream open(String path) throws IOException {
        Location file = fileSystems.resolve(path);
        long length = fileSystems.get(file).status(file.path()).length();
        return PartStream.open(
                new FilePart(file, 0, length, length, List.of()),
                new PartStream.Reading(fileSystems, Integer.MAX_VALUE, PartStream.Progress.IGNORED));
    }

    @Override
    public OutputStream create(String path) throws IOException {
        Location file = fileSystems.resolve(path);
        return fileSystems.get(file).create(file.path(), CreateOptions.OVERWRITE);
    }

    @Override
    public boolean exists(String path) throws IOException {
        Location location = fileSystems.resolve(path);
        return fileSystems.get(location).exists(location.path());
    }

    @Override
    public List<String> list(String path) throws IOException {
        List<String> files = new ArrayList<>();
        for (InputFile file : new InputFiles(fileSystems, Settings.empty()).find(List.of(path))) {
            files.add(file.location().toString());
        }
        return files;
    }

    @Override
    public void delete(String path) throws IOException {
        JobException.require(!path.isEmpty(), "The path to delete is empty.");
        Location location = fileSystems.resolve(path);
        fileSystems.get(location).deleteTree(location.path());
    }
}
