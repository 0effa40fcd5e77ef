package org.minihadoop.shell.fs;

import java.util.List;
import org.minihadoop.shell.command.Alias;
import org.minihadoop.shell.command.Command;
import org.minihadoop.shell.command.CommandGroup;
import org.minihadoop.shell.command.ExitCodes;
import org.minihadoop.shell.fs.attribute.Chmod;
import org.minihadoop.shell.fs.attribute.Chown;
import org.minihadoop.shell.fs.attribute.Getfattr;
import org.minihadoop.shell.fs.attribute.Setfattr;
import org.minihadoop.shell.fs.attribute.Setrep;
import org.minihadoop.shell.fs.copy.AppendToFile;
import org.minihadoop.shell.fs.copy.Cp;
import org.minihadoop.shell.fs.copy.Get;
import org.minihadoop.shell.fs.copy.Getmerge;
import org.minihadoop.shell.fs.copy.Put;
import org.minihadoop.shell.fs.edit.Concat;
import org.minihadoop.shell.fs.edit.Expunge;
import org.minihadoop.shell.fs.edit.Mkdir;
import org.minihadoop.shell.fs.edit.Mv;
import org.minihadoop.shell.fs.edit.Rm;
import org.minihadoop.shell.fs.edit.Rmdir;
import org.minihadoop.shell.fs.edit.Touch;
import org.minihadoop.shell.fs.edit.Touchz;
import org.minihadoop.shell.fs.edit.Truncate;
import org.minihadoop.shell.fs.inspect.Count;
import org.minihadoop.shell.fs.inspect.Df;
import org.minihadoop.shell.fs.inspect.Du;
import org.minihadoop.shell.fs.inspect.Find;
import org.minihadoop.shell.fs.inspect.Ls;
import org.minihadoop.shell.fs.inspect.PathTest;
import org.minihadoop.shell.fs.inspect.Stat;
import org.minihadoop.shell.fs.print.Cat;
import org.minihadoop.shell.fs.print.Checksum;
import org.minihadoop.shell.fs.print.Decode;
import org.minihadoop.shell.fs.print.Head;
import org.minihadoop.shell.fs.print.Tail;

/** The group that is {@code hdfs dfs} and {@code hadoop fs}. */
public final class FileCommands {
    private FileCommands() {}

    public static Command named(String name) {
        return new CommandGroup(
                name,
                "Work with files. A PATH is absolute, relative to your home directory, or a URI, and may be a glob.",
                ExitCodes.FILE_COMMANDS,
                () -> List.of(
                        new Ls(),
                        new Du(),
                        new Df(),
                        new Count(),
                        new Stat(),
                        new PathTest(),
                        new Find(),
                        new Cat(),
                        new Decode(),
                        new Head(),
                        new Tail(),
                        new Checksum(),
                        new Put("-put", false),
                        new Put("-copyFromLocal", false),
                        new Put("-moveFromLocal", true),
                        new Get("-get"),
                        new Get("-copyToLocal"),
                        new Getmerge(),
                        new Cp(),
                        new AppendToFile(),
                        new Mkdir(),
                        new Touch(),
                        new Touchz(),
                        new Mv(),
                        new Truncate(),
                        new Concat(),
                        new Rm(),
                        new Rmdir(),
                        new Expunge(),
                        new Chmod(),
                        new Chown(false),
                        new Chown(true),
                        new Setrep(),
                        new Getfattr(),
                        new Setfattr(),
                        new Alias("-lsr", "ls -R", new Ls(), List.of("-R")),
                        new Alias("-dus", "du -s", new Du(), List.of("-s")),
                        new Alias("-rmr", "-rm -r", new Rm(), List.of("-r"))));
    }
}
