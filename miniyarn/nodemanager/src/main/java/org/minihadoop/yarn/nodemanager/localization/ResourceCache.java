package org.minihadoop.yarn.nodemanager.localization;

import java.nio.file.Path;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.minihadoop.common.daemon.Futures;
import org.minihadoop.common.security.Identity;
import org.minihadoop.yarn.protocol.ApplicationId;
import org.minihadoop.yarn.protocol.LocalResource;

/**
 * The fetched copies on this node. A copy in use is never removed; of the others, the longest unused go first once the
 * cache is over its size.
 */
public final class ResourceCache {
    /** Makes a copy in the background. */
    @FunctionalInterface
    public interface Source {
        CompletableFuture<Copy> fetch(LocalResource resource, Identity identity);
    }

    /** A fetched resource: {@code path} is what containers link to, and {@code folder} holds nothing else. */
    public record Copy(Path folder, Path path, long bytes) {}

    /** Whoever has the same key may share a copy. The scope is empty, a user's name or an application's id. */
    private record Key(LocalResource resource, String scope) {}

    private static final class Entry {
        final CompletableFuture<Copy> copy = new CompletableFuture<>();
        int users;
        boolean isUnwanted;
    }

    private final Source source;
    private final Consumer<Path> remover;
    private final long mostBytes;
    private final Map<Key, Entry> entries = new LinkedHashMap<>(16, 0.75f, true);
    private long bytes;

    /** One container's hold on its resources. */
    public final class Lease {
        private final Map<String, Entry> held = new LinkedHashMap<>();

        private final long startNanos = System.nanoTime();
        private Localized.Tally fetched = Localized.Tally.NONE;
        private Localized.Tally cached = Localized.Tally.NONE;

        /** Completes when all are here, and fails as soon as one does. */
        public CompletableFuture<Localized> ready() {
            CompletableFuture<Localized> result = Futures.all(
                            held.values().stream().map(entry -> entry.copy).toList())
                    .thenApply(done -> {
                        Map<String, Path> paths = new LinkedHashMap<>();
                        held.forEach((name, entry) ->
                                paths.put(name, entry.copy.join().path()));
                        return new Localized(
                                paths, fetched, cached, TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - startNanos));
                    });
            for (Entry entry : held.values()) {
                entry.copy.whenComplete((copy, failure) -> {
                    if (failure != null) {
                        result.completeExceptionally(failure);
                    }
                });
            }
            return result;
        }

        public void release() {
            synchronized (ResourceCache.this) {
                held.values().forEach(entry -> entry.users--);
                trim();
            }
        }
    }

    public ResourceCache(Source source, Consumer<Path> remover, long mostBytes) {
        this.source = source;
        this.remover = remover;
        this.mostBytes = mostBytes;
    }

    public synchronized Lease acquire(
            Map<String, LocalResource> resources, ApplicationId application, Identity identity) {
        Lease lease = new Lease();
        resources.forEach((name, resource) -> {
            String scope = switch (resource.visibility()) {
                case PUBLIC -> "";
                case PRIVATE -> identity.user();
                case APPLICATION -> application.toString();
            };
            Key key = new Key(resource, scope);
            if (entries.containsKey(key)) {
                lease.cached = lease.cached.plus(resource);
            } else {
                lease.fetched = lease.fetched.plus(resource);
            }
            lease.held.put(name, use(key, identity));
        });
        return lease;
    }

    /** Lets go of what only this application could use. */
    public synchronized void forget(ApplicationId application) {
        String scope = application.toString();
        entries.forEach((key, entry) -> entry.isUnwanted |= key.scope().equals(scope));
        trim();
    }

    private Entry use(Key key, Identity identity) {
        Entry known = entries.get(key);
        Entry entry = known == null ? new Entry() : known;
        entry.users++;
        if (known == null) {
            entries.put(key, entry);
            source.fetch(key.resource(), identity).whenComplete((copy, failure) -> settle(key, entry, copy, failure));
        }
        return entry;
    }

    private synchronized void settle(Key key, Entry entry, Copy copy, @Nullable Throwable failure) {
        if (failure != null) {
            entries.remove(key); // The next container tries afresh.
            entry.copy.completeExceptionally(failure);
        } else {
            bytes += copy.bytes();
            entry.copy.complete(copy);
            trim();
        }
    }

    private void trim() {
        for (Iterator<Entry> eldestFirst = entries.values().iterator(); eldestFirst.hasNext(); ) {
            Entry entry = eldestFirst.next();
            if (entry.users == 0 && entry.copy.isDone() && (entry.isUnwanted || bytes > mostBytes)) {
                eldestFirst.remove();
                bytes -= entry.copy.join().bytes();
                remover.accept(entry.copy.join().folder());
            }
        }
    }
}
