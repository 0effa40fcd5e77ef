package org.minihadoop.dfs.namenode.namespace;

import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Function;
import org.minihadoop.dfs.namenode.store.Codec;
import org.minihadoop.dfs.namenode.store.Decoder;
import org.minihadoop.dfs.namenode.store.Encoder;

/** The form of edits in the log: the position of the edit's kind in {@link #KINDS}, then its fields. */
public final class EditCodec {
    public static final Codec<Edit> CODEC = new Codec<>(EditCodec::write, EditCodec::read);

    private record Kind<E extends Edit>(Class<E> type, BiConsumer<Encoder, E> writer, Function<Decoder, E> reader) {
        void write(Encoder out, Edit edit) {
            writer.accept(out, type.cast(edit));
        }
    }

    /** New kinds go at the end. */
    private static final List<Kind<?>> KINDS = List.of(
            new Kind<>(
                    Edit.Create.class,
                    (out, edit) -> out.value(Inode.CODEC, edit.inode()),
                    in -> new Edit.Create(in.value(Inode.CODEC))),
            new Kind<>(
                    Edit.SetAttributes.class,
                    (out, edit) -> out.number(edit.id()).value(Attributes.CODEC, edit.attributes()),
                    in -> new Edit.SetAttributes(in.number(), in.value(Attributes.CODEC))),
            new Kind<>(
                    Edit.SetQuota.class,
                    (out, edit) -> out.number(edit.id()).value(DirectoryContents.QUOTA_CODEC, edit.quota()),
                    in -> new Edit.SetQuota(in.number(), in.value(DirectoryContents.QUOTA_CODEC))),
            new Kind<>(
                    Edit.SetFile.class,
                    (out, edit) -> out.number(edit.id()).value(FileContents.CODEC, edit.contents()),
                    in -> new Edit.SetFile(in.number(), in.value(FileContents.CODEC))),
            new Kind<>(
                    Edit.SetXAttrs.class,
                    (out, edit) -> out.number(edit.id()).value(Tables.XATTRS_CODEC, edit.attributes()),
                    in -> new Edit.SetXAttrs(in.number(), in.value(Tables.XATTRS_CODEC))),
            new Kind<>(
                    Edit.Move.class,
                    (out, edit) -> out.number(edit.id())
                            .value(Place.CODEC, edit.destination())
                            .number(edit.timeMillis()),
                    in -> new Edit.Move(in.number(), in.value(Place.CODEC), in.number())),
            new Kind<>(
                    Edit.Delete.class,
                    (out, edit) -> out.number(edit.id()).number(edit.timeMillis()),
                    in -> new Edit.Delete(in.number(), in.number())),
            new Kind<>(Edit.Purge.class, (out, edit) -> out.number(edit.id()), in -> new Edit.Purge(in.number())),
            new Kind<>(
                    Edit.PutBlock.class,
                    (out, edit) -> out.value(StoredBlock.CODEC, edit.block()),
                    in -> new Edit.PutBlock(in.value(StoredBlock.CODEC))),
            new Kind<>(
                    Edit.DropBlock.class,
                    (out, edit) -> out.number(edit.blockId()),
                    in -> new Edit.DropBlock(in.number())),
            new Kind<>(
                    Edit.IssueStamp.class,
                    (out, edit) -> out.number(edit.stamp()),
                    in -> new Edit.IssueStamp(in.number())),
            new Kind<>(
                    Edit.SkipIds.class,
                    (out, edit) -> out.value(IdRange.CODEC, edit.blockIds()),
                    in -> new Edit.SkipIds(in.value(IdRange.CODEC))),
            new Kind<>(
                    Edit.Remember.class,
                    (out, edit) -> out.value(RetryCache.CALL_CODEC, edit.call())
                            .number(edit.timeMillis())
                            .number(edit.inodeId()),
                    in -> new Edit.Remember(in.value(RetryCache.CALL_CODEC), in.number(), in.number())));

    private EditCodec() {}

    private static void write(Encoder out, Edit edit) {
        int position = 0;
        while (!KINDS.get(position).type().isInstance(edit)) {
            position++;
        }
        KINDS.get(position).write(out.number(position), edit);
    }

    private static Edit read(Decoder in) {
        return KINDS.get(in.integer()).reader().apply(in);
    }
}
