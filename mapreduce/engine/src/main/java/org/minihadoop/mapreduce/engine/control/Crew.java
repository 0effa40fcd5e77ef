package org.minihadoop.mapreduce.engine.control;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.minihadoop.common.daemon.Clock;

/** A job's workers: which take which task, which are given back, and how many more are wanted. */
final class Crew {
    /** Long enough to carry a warm worker from the maps over to the reduces. */
    private static final Duration LONGEST_IDLE = Duration.ofSeconds(5);
    /** A job with little input can still have much to compute, and then the master's one thread needs help. */
    private static final Duration LONGEST_SOLO = Duration.ofSeconds(2);

    private static final List<Locality> NEAREST_FIRST = List.of(Locality.NODE, Locality.RACK, Locality.ELSEWHERE);

    private final Map<WorkerId, Worker> workers = new LinkedHashMap<>();
    private final Topology topology;
    private final Clock clock;
    private final Consumer<Effect> effects;
    private final Set<WorkerId> residents = new HashSet<>();
    private long soloEndNanos;
    private boolean isResting;
    private WorkerDemand demand = WorkerDemand.NONE;

    Crew(Topology topology, Clock clock, Consumer<Effect> effects) {
        this.topology = topology;
        this.clock = clock;
        this.effects = effects;
    }

    Optional<Worker> find(WorkerId id) {
        return Optional.ofNullable(workers.get(id));
    }

    List<Worker> all() {
        return List.copyOf(workers.values());
    }

    void addResident(Worker worker) {
        workers.put(worker.id(), worker);
        residents.add(worker.id());
        soloEndNanos = clock.nanos() + LONGEST_SOLO.toNanos();
    }

    /** Grants race with changes of demand, so one may be of no use by the time it comes. */
    void offer(Worker worker, Phase phase) {
        topology.addIfUnknown(worker.node());
        boolean isFull = topology.roomBeside(workers.values())
                .fullHosts()
                .contains(worker.node().host());
        if (worker.takes(phase.type()) && shortfall(phase) > 0 && !isFull) {
            workers.put(worker.id(), worker);
            effects.accept(new Effect.Launch(worker.id()));
        } else {
            effects.accept(new Effect.Dismiss(worker.id()));
        }
    }

    void dismiss(Worker worker) {
        if (workers.remove(worker.id()) != null) {
            effects.accept(new Effect.Dismiss(worker.id()));
        }
    }

    /** Asks for no workers until the next tick, lest a node that cannot start them be tried in a tight loop. */
    void rest() {
        isResting = true;
    }

    void onTick() {
        isResting = false;
        for (Worker worker : all()) {
            // A resident holds no container to give back, and in a local job nothing would replace it.
            if (!residents.contains(worker.id()) && worker.hasBeen(Worker.State.IDLE, LONGEST_IDLE, clock.nanos())) {
                dismiss(worker);
            }
        }
    }

    /** Every idle worker gets its turn at the near tasks before any is given a far one. */
    void assign(Phase phase, Supplier<List<MapOutputSite>> inputs) {
        List<Worker> idle = new ArrayList<>();
        for (Worker worker : all()) {
            if (worker.is(Worker.State.IDLE) && worker.takes(phase.type())) {
                idle.add(worker);
            } else if (!worker.is(Worker.State.BUSY) && !worker.takes(phase.type())) {
                dismiss(worker);
            }
        }
        for (Locality farthest : NEAREST_FIRST) {
            for (Worker worker : idle) {
                if (worker.is(Worker.State.IDLE) && phase.startable() > 0) {
                    Optional<Task> task = phase.pending().retryFor(worker, workers.values());
                    task = task.isPresent() ? task : phase.pending().freshWithin(farthest, worker.node());
                    if (task.isPresent()) {
                        start(phase, task.get(), worker, inputs.get());
                    }
                }
            }
        }
    }

    void updateDemand(Phase phase) {
        WorkerDemand wanted = demandOf(phase);
        boolean isSame = wanted.count() == demand.count() && (wanted.count() == 0 || wanted.equals(demand));
        if (!isSame) {
            demand = wanted;
            effects.accept(new Effect.Want(wanted));
        }
    }

    private void start(Phase phase, Task task, Worker worker, List<MapOutputSite> inputs) {
        Attempt attempt = new Attempt(task, worker, topology.localityOf(worker.node(), task.hosts()), clock);
        worker.run(attempt);
        phase.start(attempt);
        effects.accept(new Effect.Assign(worker.id(), new Assignment(attempt.id(), inputs)));
    }

    private WorkerDemand demandOf(Phase phase) {
        boolean isSolo = clock.nanos() - soloEndNanos < 0 && !Collections.disjoint(residents, workers.keySet());
        int shortfall = isSolo || isResting ? 0 : shortfall(phase);
        if (shortfall <= 0) {
            return WorkerDemand.NONE;
        }
        Topology.Room room = topology.roomBeside(workers.values());
        if (room.places() == 0) {
            return WorkerDemand.NONE;
        }
        Set<String> avoided = new TreeSet<>(room.fullHosts());
        avoided.addAll(topology.suspectHosts(clock.nanos()));
        return phase.pending().demandFor(phase.type(), (int) Math.min(shortfall, room.places()), avoided);
    }

    private int shortfall(Phase phase) {
        int shortfall = phase.startable();
        for (Worker worker : workers.values()) {
            if (!worker.is(Worker.State.BUSY) && worker.takes(phase.type())) {
                shortfall--;
            }
        }
        return shortfall;
    }
}
