/** LeetCode supplies this class, which is javafx.util.Pair. A solution may have its own instead. */
class Pair<K, V> extends java.util.AbstractMap.SimpleImmutableEntry<K, V> {
    Pair(K key, V value) {
        super(key, value);
    }
}
