package org.minihadoop.dfs.namenode.state;

import org.minihadoop.dfs.namenode.operations.Attribution;
import org.minihadoop.dfs.namenode.operations.BlockWriting;
import org.minihadoop.dfs.namenode.operations.Creation;
import org.minihadoop.dfs.namenode.operations.Deletion;
import org.minihadoop.dfs.namenode.operations.Pipelines;
import org.minihadoop.dfs.namenode.operations.Renaming;
import org.minihadoop.dfs.namenode.operations.Resizing;
import org.minihadoop.dfs.namenode.operations.Takeover;
import org.minihadoop.dfs.namenode.operations.XAttrs;

/** The decisions that clients can ask for. Only the writer may run them. */
public record Operations(
        Creation creation,
        Deletion deletion,
        Renaming renaming,
        Attribution attribution,
        XAttrs xattrs,
        Resizing resizing,
        Takeover takeover,
        BlockWriting blockWriting,
        Pipelines pipelines) {}
