package org.minihadoop.dfs.namenode.namespace;

import org.minihadoop.dfs.namenode.store.Codec;
import org.minihadoop.dfs.namenode.store.Decoder;
import org.minihadoop.dfs.namenode.store.Encoder;
import org.minihadoop.dfs.protocol.FileStatus;
import org.minihadoop.dfs.protocol.FsPath;

/** A file or a directory. */
public record Inode(long id, Place place, Attributes attributes, Contents contents) {
    static final Codec<Inode> CODEC = new Codec<>(Inode::write, Inode::read);

    public boolean isDirectory() {
        return contents instanceof DirectoryContents;
    }

    public boolean hasChildren() {
        return isDirectory() && directory().childCount() > 0;
    }

    public DirectoryContents directory() {
        return (DirectoryContents) contents;
    }

    public FileContents file() {
        return (FileContents) contents;
    }

    public String name() {
        return place.name();
    }

    public FileStatus status(FsPath path) {
        FileContents file = isDirectory() ? null : file();
        return new FileStatus(
                path,
                file == null,
                file == null ? 0 : file.length(),
                file == null ? 0 : file.replication(),
                file == null ? 0 : file.blockSize(),
                attributes.modifiedMillis(),
                attributes.accessedMillis(),
                attributes.mode(),
                attributes.owner(),
                attributes.group(),
                id,
                file == null ? directory().childCount() : 0);
    }

    Inode with(Place newPlace) {
        return new Inode(id, newPlace, attributes, contents);
    }

    Inode with(Attributes newAttributes) {
        return new Inode(id, place, newAttributes, contents);
    }

    Inode with(Contents newContents) {
        return new Inode(id, place, attributes, newContents);
    }

    private static void write(Encoder out, Inode inode) {
        out.number(inode.id).value(Place.CODEC, inode.place).value(Attributes.CODEC, inode.attributes);
        if (inode.isDirectory()) {
            out.flag(true).value(DirectoryContents.CODEC, inode.directory());
        } else {
            out.flag(false).value(FileContents.CODEC, inode.file());
        }
    }

    private static Inode read(Decoder in) {
        return new Inode(
                in.number(),
                in.value(Place.CODEC),
                in.value(Attributes.CODEC),
                in.flag() ? in.value(DirectoryContents.CODEC) : in.value(FileContents.CODEC));
    }
}
