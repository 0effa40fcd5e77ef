package org.minihadoop.yarn.protocol;

import java.io.IOException;
import java.util.Optional;
import java.util.Set;
import org.minihadoop.common.error.BadInputException;
import org.minihadoop.yarn.wire.LaunchContextProto;
import org.minihadoop.yarn.wire.LaunchContextProto.Access;
import org.minihadoop.yarn.wire.ResourceRequestProto;
import org.minihadoop.yarn.wire.SubmissionProto;

/** Converts submissions to and from the wire. */
public final class SubmissionProtos {
    private SubmissionProtos() {}

    public static SubmissionProto toProto(Submission submission) {
        Description description = submission.description();
        SubmissionProto.Builder proto = SubmissionProto.newBuilder()
                .setId(IdProtos.toProto(submission.id()))
                .setName(description.name())
                .setType(description.type())
                .setQueue(description.queue())
                .setPriority(IdProtos.priority(description.priority()))
                .addAllTags(description.tags())
                .setMaxAttempts(submission.retries().maxAttempts())
                .setKeepsContainers(submission.retries().keepsContainers())
                .setFailureMemoryMillis(submission.retries().failureMemoryMillis());
        if (submission.master().isEmpty()) {
            // Apache's ResourceManager reads the launch context even of a master that it will not launch.
            return proto.setIsUnmanaged(true)
                    .setMasterLaunch(withModifiers(LaunchContextProto.getDefaultInstance(), submission))
                    .build();
        }
        Submission.Master master = submission.master().get();
        return proto.setMasterResources(IdProtos.toProto(master.resources()))
                .setMasterLaunch(withModifiers(LaunchProtos.toProto(master.launch()), submission))
                .build();
    }

    /** Refuses a submission that relies on something we lack, rather than run it without. */
    public static Submission fromProto(SubmissionProto proto) throws IOException {
        ContainerProtos.refuseNodeLabels(proto.getNodeLabels());
        if (proto.hasReservation() || proto.getTimeoutsCount() > 0) {
            String feature = proto.hasReservation() ? "Reservation ids" : "Application timeouts";
            throw new BadInputException(feature + " are not supported. Submit the application without one.");
        }
        return new Submission(
                IdProtos.fromProto(proto.getId()),
                new Description(
                        proto.getName(),
                        proto.getType(),
                        proto.getQueue(),
                        proto.getPriority().getValue(),
                        Set.copyOf(proto.getTagsList())),
                proto.getIsUnmanaged()
                        ? Optional.empty()
                        : Optional.of(new Submission.Master(
                                masterResources(proto), LaunchProtos.fromProto(proto.getMasterLaunch()))),
                new Submission.Retries(
                        proto.getMaxAttempts(), proto.getKeepsContainers(), proto.getFailureMemoryMillis()),
                modifiersIn(proto.getMasterLaunch()));
    }

    private static LaunchContextProto withModifiers(LaunchContextProto launch, Submission submission) {
        return submission.modifiers().isEmpty()
                ? launch
                : launch.toBuilder()
                        .addAccess(Access.newBuilder()
                                .setRight(Access.Right.MODIFY)
                                .setList(submission.modifiers()))
                        .build();
    }

    private static String modifiersIn(LaunchContextProto launch) {
        for (Access access : launch.getAccessList()) {
            if (access.getRight() == Access.Right.MODIFY) {
                return access.getList();
            }
        }
        return "";
    }

    private static Resource masterResources(SubmissionProto proto) {
        Resource resources = ContainerProtos.requested(proto.getMasterResources());
        for (ResourceRequestProto row : proto.getMasterRequestsList()) {
            ResourceRequest request = ContainerProtos.fromProto(row);
            if (!request.relaxLocality()) {
                throw new BadInputException(
                        "Strict locality for an application's master is not supported. Let it run anywhere.");
            }
            resources = request.resources();
        }
        return resources;
    }
}
