package org.minihadoop.yarn.nodemanager.localization;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.minihadoop.common.security.Identity;
import org.minihadoop.yarn.protocol.ApplicationId;
import org.minihadoop.yarn.protocol.LocalResource;

class ResourceCacheTest {
    private static final int MOST_BYTES = 5;
    private static final ApplicationId APPLICATION = new ApplicationId(1, 1);

    private final Set<Path> onDisk = new HashSet<>();
    private final List<Runnable> downloads = new ArrayList<>();
    private final ResourceCache cache = new ResourceCache(
            this::fetch, folder -> assertThat(onDisk.remove(folder)).isTrue(), MOST_BYTES);
    private int fetches;

    @Test
    void whateverTheOrderOfEventsACopyInUseStaysAndTheRestAreBounded() {
        for (long seed = 0; seed < 50; seed++) {
            Random random = new Random(seed);
            List<ResourceCache.Lease> leases = new ArrayList<>();
            for (int step = 0; step < 200; step++) {
                int action = random.nextInt(3);
                if (action == 0) {
                    leases.add(acquire("/" + random.nextInt(12), "ada"));
                } else if (action == 1 && !downloads.isEmpty()) {
                    downloads.remove(random.nextInt(downloads.size())).run();
                } else if (!leases.isEmpty()) {
                    leases.remove(random.nextInt(leases.size())).release();
                }
                Set<Path> inUse = leases.stream()
                        .map(ResourceCache.Lease::ready)
                        .filter(CompletableFuture::isDone)
                        .flatMap(ready -> ready.join().paths().values().stream())
                        .collect(Collectors.toSet());
                assertThat(onDisk.containsAll(inUse)).as("seed %d", seed).isTrue();
                assertThat(onDisk.size()).as("seed %d", seed).isLessThanOrEqualTo(Math.max(MOST_BYTES, inUse.size()));
            }
            leases.forEach(ResourceCache.Lease::release);
        }
    }

    @Test
    void aPrivateCopyIsSharedByOneUsersContainersEvenWhileItIsFetched() {
        acquire("/file", "ada");
        acquire("/file", "ada");
        assertThat(fetches).isOne();

        acquire("/file", "grace");
        assertThat(fetches).isEqualTo(2);
    }

    private ResourceCache.Lease acquire(String path, String user) {
        LocalResource resource = new LocalResource(
                URI.create("file:" + path), 1, 0, LocalResource.Type.FILE, LocalResource.Visibility.PRIVATE, "");
        return cache.acquire(Map.of("name", resource), APPLICATION, Identity.of(user));
    }

    private CompletableFuture<ResourceCache.Copy> fetch(LocalResource resource, Identity identity) {
        Path folder = Path.of(Integer.toString(fetches++));
        CompletableFuture<ResourceCache.Copy> copy = new CompletableFuture<>();
        downloads.add(() -> {
            onDisk.add(folder);
            copy.complete(new ResourceCache.Copy(folder, folder, 1));
        });
        return copy;
    }
}
