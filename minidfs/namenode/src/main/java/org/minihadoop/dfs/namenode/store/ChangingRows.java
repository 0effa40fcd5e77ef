package org.minihadoop.dfs.namenode.store;

/** The writer's view: the store, and over it the changes of the batch in hand. A scan leaves those changes out. */
public interface ChangingRows extends Rows {
    <V> void put(Key<V> key, V value);

    void remove(Key<?> key);
}
