package org.minihadoop.dfs.namenode.image;

import java.io.IOException;

/** An image that can be copied, from this machine or another. */
public interface ImageSource {
    ImageManifest manifest();

    /** Some bytes of one of its files; none at the file's end. */
    byte[] read(String fileName, long offset) throws IOException;
}
