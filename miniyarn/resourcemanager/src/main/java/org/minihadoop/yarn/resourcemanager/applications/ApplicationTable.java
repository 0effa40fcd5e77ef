package org.minihadoop.yarn.resourcemanager.applications;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.minihadoop.yarn.protocol.ApplicationId;

/** Every application that is remembered, and which of them have changes to store or to tell. */
final class ApplicationTable {
    private final int endedKept;
    private final Map<ApplicationId, Application> live = new LinkedHashMap<>();
    /** In the order in which they ended. */
    private final Map<ApplicationId, SavedApplication> retired = new LinkedHashMap<>();

    private final Set<Application> unsaved = new LinkedHashSet<>();
    private final List<ApplicationId> forgotten = new ArrayList<>();
    private Set<Application> touched = new LinkedHashSet<>();

    ApplicationTable(int endedKept) {
        this.endedKept = endedKept;
    }

    void add(Application application) {
        live.put(application.id, application);
    }

    void retire(SavedApplication application) {
        live.remove(application.report().id());
        retired.put(application.report().id(), application);
        Iterator<ApplicationId> oldest = retired.keySet().iterator();
        while (retired.size() > endedKept) {
            forgotten.add(oldest.next());
            oldest.remove();
        }
    }

    @Nullable
    Application live(ApplicationId id) {
        return live.get(id);
    }

    /** A copy, so that the caller may end applications as it goes. */
    List<Application> allLive() {
        return List.copyOf(live.values());
    }

    Optional<SavedApplication> retired(ApplicationId id) {
        return Optional.ofNullable(retired.get(id));
    }

    Collection<SavedApplication> allRetired() {
        return retired.values();
    }

    /** It has changed in a way that must survive a restart. */
    void save(Application application) {
        unsaved.add(application);
        touch(application);
    }

    /** Its master or its clients may have news. */
    void touch(Application application) {
        touched.add(application);
    }

    void writeTo(ApplicationStore store, long nowMillis) throws IOException {
        if (unsaved.isEmpty() && forgotten.isEmpty()) {
            return;
        }
        List<SavedApplication> saved = new ArrayList<>();
        for (Application application : unsaved) {
            saved.add(application.save(nowMillis));
        }
        store.write(saved, List.copyOf(forgotten));
        unsaved.clear();
        forgotten.clear();
    }

    Set<Application> takeTouched() {
        // Clearing a set costs as much as the most that it ever held.
        Set<Application> taken = touched;
        touched = new LinkedHashSet<>();
        return taken;
    }
}
