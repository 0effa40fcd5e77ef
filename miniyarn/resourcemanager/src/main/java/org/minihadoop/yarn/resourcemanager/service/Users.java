package org.minihadoop.yarn.resourcemanager.service;

import java.io.IOException;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Function;
import org.minihadoop.common.daemon.Futures;
import org.minihadoop.common.lookup.Groups;
import org.minihadoop.common.rpc.Caller;
import org.minihadoop.yarn.protocol.ApplicationId;
import org.minihadoop.yarn.resourcemanager.applications.ApplicationsManager;
import org.minihadoop.yarn.resourcemanager.queues.AccessList;
import org.minihadoop.yarn.resourcemanager.queues.User;

/** Turns callers into users. Finding groups may run a program, so it is done only if an access list has one. */
public final class Users {
    private final EventLoop loop;
    private final Groups groups;
    private final Executor blocking;

    public Users(EventLoop loop, Groups groups, Executor blocking) {
        this.loop = loop;
        this.groups = groups;
        this.blocking = blocking;
    }

    /** Something that a user does to the manager. */
    @FunctionalInterface
    interface Action<T> {
        T apply(ApplicationsManager manager, User user) throws IOException;
    }

    <T> CompletableFuture<T> act(Caller caller, Action<T> action) {
        return act(caller, manager -> AccessList.NOBODY, action);
    }

    /** For an action that an application's own access list may allow. */
    <T> CompletableFuture<T> change(Caller caller, ApplicationId id, Action<T> action) {
        return act(caller, manager -> manager.clients().modifiersOf(id), action);
    }

    private <T> CompletableFuture<T> act(
            Caller caller, Function<ApplicationsManager, AccessList> ownList, Action<T> action) {
        boolean isOwner = caller.principal().isClusterOwner();
        return loop.hold(manager -> {
            if (!manager.reports().queuePlan().namesGroups()
                    && ownList.apply(manager).groups().isEmpty()) {
                return CompletableFuture.completedFuture(
                        action.apply(manager, new User(caller.user(), Set.of(), isOwner)));
            }
            return Futures.supply(
                            blocking, () -> new User(caller.user(), Set.copyOf(groups.of(caller.user())), isOwner))
                    .thenCompose(user -> loop.call(later -> action.apply(later, user)));
        });
    }
}
