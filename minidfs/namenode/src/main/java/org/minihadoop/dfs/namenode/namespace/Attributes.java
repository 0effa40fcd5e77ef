package org.minihadoop.dfs.namenode.namespace;

import org.minihadoop.dfs.namenode.store.Codec;
import org.minihadoop.dfs.protocol.Mode;

/** What files and directories have alike. */
public record Attributes(String owner, String group, Mode mode, long modifiedMillis, long accessedMillis) {
    static final Codec<Attributes> CODEC = new Codec<>(
            (out, attributes) -> out.text(attributes.owner)
                    .text(attributes.group)
                    .number(attributes.mode.bits())
                    .number(attributes.modifiedMillis)
                    .number(attributes.accessedMillis),
            in -> new Attributes(in.text(), in.text(), new Mode(in.integer()), in.number(), in.number()));

    public Attributes withOwner(String newOwner, String newGroup) {
        return new Attributes(newOwner, newGroup, mode, modifiedMillis, accessedMillis);
    }

    public Attributes withMode(Mode newMode) {
        return new Attributes(owner, group, newMode, modifiedMillis, accessedMillis);
    }

    public Attributes modifiedAt(long millis) {
        return new Attributes(owner, group, mode, millis, accessedMillis);
    }

    public Attributes accessedAt(long millis) {
        return new Attributes(owner, group, mode, modifiedMillis, millis);
    }
}
