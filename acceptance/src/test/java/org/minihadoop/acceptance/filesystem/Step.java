package org.minihadoop.acceptance.filesystem;

import java.io.IOException;
import org.apache.hadoop.hdfs.DistributedFileSystem;
import org.apache.hadoop.ipc.RemoteException;

/** One call of the stock client, to be made on either system. */
record Step(String description, Call call) {
    @FunctionalInterface
    interface Call {
        Object on(DistributedFileSystem files) throws IOException;
    }

    @FunctionalInterface
    interface Change {
        void on(DistributedFileSystem files) throws IOException;
    }

    static Step asking(String description, Call call) {
        return new Step(description, call);
    }

    static Step changing(String description, Change change) {
        return new Step(description, files -> {
            change.on(files);
            return "done";
        });
    }

    /** What a program could tell apart: the result, or the class of the exception. */
    String outcomeOn(DistributedFileSystem files) {
        try {
            return String.valueOf(call.on(files));
        } catch (RemoteException e) {
            return "remote " + e.getClassName();
        } catch (IOException | RuntimeException e) {
            return e.getClass().getName();
        }
    }
}
