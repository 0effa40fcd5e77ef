package org.minihadoop.mapreduce.api;

/** The reducers that {@link Reducer} offers. Classes, as a new JVM deserializes them faster than lambdas. */
final class StockReducers {
    private StockReducers() {}

    static final class Sum<K> implements Reducer<K, Long, K, Long> {
        private static final long serialVersionUID = 1;

        @Override
        public void reduce(K key, Iterable<Long> values, Context<K, Long> out) {
            long sum = 0;
            for (long value : values) {
                sum = Math.addExact(sum, value);
            }
            out.emit(key, sum);
        }
    }

    static final class Identity<K, V> implements Reducer<K, V, K, V> {
        private static final long serialVersionUID = 1;

        @Override
        public void reduce(K key, Iterable<V> values, Context<K, V> out) {
            for (V value : values) {
                out.emit(key, value);
            }
        }
    }
}
