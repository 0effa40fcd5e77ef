package org.minihadoop.mapreduce.engine.worker;

import java.io.IOException;
import java.util.Optional;
import org.minihadoop.mapreduce.engine.control.AttemptProgress;
import org.minihadoop.mapreduce.engine.control.AttemptResult;
import org.minihadoop.mapreduce.engine.control.WorkerId;

/** A job's master, as its workers see it. Either call may safely be repeated. */
public interface Foreman {
    /** Hands in the result of the last attempt, if any, and waits for another. Empty means that the worker must end. */
    Optional<TaskOrder> nextTask(WorkerId worker, Optional<AttemptResult> last) throws IOException;

    /** False means that the worker must end. */
    boolean report(WorkerId worker, AttemptProgress progress) throws IOException;
}
