package org.minihadoop.mapreduce.engine.master;

import org.minihadoop.mapreduce.engine.control.WorkerDemand;
import org.minihadoop.mapreduce.engine.control.WorkerId;

/** Where a job's workers come from. No method may wait, or call back before it returns. */
public interface WorkerSupply {
    void want(WorkerDemand demand);

    void launch(WorkerId worker);

    void dismiss(WorkerId worker);
}
