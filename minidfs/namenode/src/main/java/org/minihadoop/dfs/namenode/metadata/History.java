package org.minihadoop.dfs.namenode.metadata;

import org.minihadoop.dfs.namenode.editlog.LogTail;
import org.minihadoop.dfs.namenode.image.Image;

/** A whole namespace as a directory holds it: an image, and the edits since. */
public record History(ClusterIdentity identity, Image image, LogTail log) {}
