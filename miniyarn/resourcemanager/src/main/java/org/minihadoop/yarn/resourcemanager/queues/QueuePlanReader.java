package org.minihadoop.yarn.resourcemanager.queues;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.minihadoop.common.error.BadInputException;
import org.minihadoop.common.settings.Settings;

/** Builds a {@link QueuePlan} from settings, and refuses any key under Hadoop's prefix that it could not honour. */
final class QueuePlanReader {
    private static final String PREFIX = "yarn.scheduler.capacity.";
    private static final String ROOT = "root";
    private static final int MAXIMUM_DEPTH = 16;
    private static final double PERCENT = 100;
    private static final double ROUNDING_PERCENT = 0.05;

    /** Hadoop's sample file sets many keys to values that ask for nothing. */
    private static final Set<String> NEUTRAL_VALUES = Set.of("", "*", "-1", "false");

    /** These count node heartbeats, which no grant waits for here. Only the values in Hadoop's sample file pass. */
    private static final Map<String, String> HEARTBEAT_DEFAULTS = Map.of(
            "node-locality-delay",
            "40",
            "rack-locality-additional-delay",
            "-1",
            "per-node-heartbeat.maximum-offswitch-assignments",
            "1");

    private enum State {
        RUNNING,
        STOPPED
    }

    private final Settings settings;
    private final Set<String> keysRead = new HashSet<>();

    QueuePlanReader(Settings settings) {
        this.settings = settings;
    }

    QueuePlan read() {
        QueueConfig.Policy defaults = new QueueConfig.Policy(
                settings.optional(key(ROOT + ".queues")).isPresent() ? QueueConfig.Order.FIFO : QueueConfig.Order.FAIR,
                settings.decimal(key("maximum-am-resource-percent"), 0.5, 0, 1),
                userLimitFactor(key("user-limit-factor"), -1),
                settings.positiveInteger(key("maximum-applications"), 10_000),
                0,
                true);
        QueueConfig.Access nobody = new QueueConfig.Access(true, AccessList.NOBODY, AccessList.NOBODY);
        QueuePlan plan = new QueuePlan(queue(ROOT, PERCENT, defaults, nobody), countsCores());
        refuseHeartbeatTuning();
        refuseUnreadKeys();
        return plan;
    }

    private QueueConfig queue(
            String path, double defaultCapacity, QueueConfig.Policy parentPolicy, QueueConfig.Access parentAccess) {
        QueueConfig.Policy policy = policy(path, parentPolicy);
        QueueConfig.Access access = access(path, parentAccess);
        List<String> names = childNames(path);
        List<QueueConfig> children = new ArrayList<>();
        double totalPercent = 0;
        for (String name : names) {
            QueueConfig child = queue(path + "." + name, names.size() == 1 ? PERCENT : 0, policy, access);
            children.add(child);
            totalPercent += child.shares().guarantee() * PERCENT;
        }
        if (!children.isEmpty() && Math.abs(totalPercent - PERCENT) > ROUNDING_PERCENT) {
            throw new BadInputException("The capacities of the queues under " + path + " add up to "
                    + (float) totalPercent + ", not 100. Correct " + PREFIX + path + ".NAME.capacity.");
        }
        return new QueueConfig(path, shares(path, defaultCapacity), policy, access, List.copyOf(children));
    }

    private List<String> childNames(String path) {
        String key = key(path + ".queues");
        List<String> names = settings.list(key, path.equals(ROOT) ? "default" : "");
        for (String name : names) {
            if (name.contains(".") || name.equals(ROOT) || names.indexOf(name) != names.lastIndexOf(name)) {
                throw settings.invalid(key, "different names, none of them 'root' or with a dot in it");
            }
        }
        if (!names.isEmpty() && path.split("\\.", -1).length >= MAXIMUM_DEPTH) {
            throw settings.invalid(key, "empty, since queues nest at most " + MAXIMUM_DEPTH + " deep");
        }
        return names;
    }

    private QueueConfig.Shares shares(String path, double defaultCapacity) {
        double capacity =
                settings.decimal(key(path + ".capacity"), defaultCapacity, path.equals(ROOT) ? PERCENT : 0, PERCENT);
        String maximumKey = key(path + ".maximum-capacity");
        double maximum = isUnlimited(maximumKey) ? PERCENT : settings.decimal(maximumKey, PERCENT, capacity, PERCENT);
        return new QueueConfig.Shares(capacity / PERCENT, maximum / PERCENT);
    }

    private QueueConfig.Policy policy(String path, QueueConfig.Policy parent) {
        return new QueueConfig.Policy(
                settings.choice(key(path + ".ordering-policy"), parent.order()),
                settings.decimal(key(path + ".maximum-am-resource-percent"), parent.masterShare(), 0, 1),
                userLimitFactor(key(path + ".user-limit-factor"), parent.userLimitFactor()),
                settings.positiveInteger(key(path + ".maximum-applications"), parent.maximumApplications()),
                settings.integer(
                        key(path + ".default-application-priority"), parent.defaultPriority(), 0, Integer.MAX_VALUE),
                !settings.bool(key(path + ".disable_preemption"), !parent.isPreemptable()));
    }

    /** As in Hadoop, a right to a queue is a right to all those under it. Unlike there, nobody administers by default. */
    private QueueConfig.Access access(String path, QueueConfig.Access parent) {
        AccessList submitters = accessList(
                key(path + ".acl_submit_applications"), path.equals(ROOT) ? AccessList.EVERYONE : AccessList.NOBODY);
        return new QueueConfig.Access(
                settings.choice(key(path + ".state"), State.RUNNING) == State.RUNNING && parent.isRunning(),
                submitters.or(parent.submitters()),
                accessList(key(path + ".acl_administer_queue"), AccessList.NOBODY)
                        .or(parent.administrators()));
    }

    private AccessList accessList(String key, AccessList fallback) {
        Optional<String> text = settings.untrimmed(key);
        return text.isPresent() ? AccessList.parse(text.get()) : fallback;
    }

    private double userLimitFactor(String key, double fallback) {
        if (settings.optional(key).isEmpty()) {
            return fallback;
        }
        return isUnlimited(key) ? -1 : settings.decimal(key, 1, 0, Integer.MAX_VALUE);
    }

    private boolean isUnlimited(String key) {
        return settings.string(key, "").equals("-1");
    }

    private boolean countsCores() {
        String key = key("resource-calculator");
        String calculator = settings.string(key, "DefaultResourceCalculator");
        boolean isDominant = calculator.endsWith("DominantResourceCalculator");
        if (!isDominant && !calculator.endsWith("DefaultResourceCalculator")) {
            throw settings.invalid(key, "DefaultResourceCalculator or DominantResourceCalculator");
        }
        return isDominant;
    }

    private void refuseHeartbeatTuning() {
        HEARTBEAT_DEFAULTS.forEach((name, standard) -> {
            if (!settings.string(key(name), standard).equals(standard)) {
                throw new BadInputException("The setting " + PREFIX + name
                        + " is not supported: it counts heartbeats, and no grant waits for one."
                        + " Remove it, and set minihadoop.scheduler.locality-wait to a time.");
            }
        });
    }

    private void refuseUnreadKeys() {
        for (Map.Entry<String, String> setting : settings.asMap().entrySet()) {
            String key = setting.getKey();
            if (key.startsWith(PREFIX)
                    && !keysRead.contains(key)
                    && !asksForNothing(key, setting.getValue().strip())) {
                throw new BadInputException("The setting " + key
                        + " is not supported, or is for a queue that no 'queues' setting lists."
                        + " Remove it; docs/yarn.md has the supported ones.");
            }
        }
    }

    /** A blank access list admits nobody, so passing over a misspelt one would leave its queue open. */
    private static boolean asksForNothing(String key, String value) {
        return key.contains(".acl") ? value.equals("*") : NEUTRAL_VALUES.contains(value);
    }

    private String key(String suffix) {
        String key = PREFIX + suffix;
        keysRead.add(key);
        return key;
    }
}
